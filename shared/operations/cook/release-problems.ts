import type { Problem } from '../../findings/finding'
import { isListed, type Target } from '../../formats/preset/availability'
import type { PresetSummary } from '../../formats/preset/stored'

/** Problems of a release as a whole. They are reported on the project file. */
export function releaseProblems(
  included: readonly PresetSummary[],
  defaultPreset: PresetSummary | undefined,
  target: Target,
): Problem[] {
  const problems: Problem[] = []
  if (defaultPreset && !included.includes(defaultPreset)) {
    const message = `The default preset ${defaultPreset.name} is ${defaultPreset.card?.availability}, which this cook excludes.`
    problems.push({ code: 'default-preset', severity: 'error', path: ['defaultPreset'], message })
  } else if (target === 'shipping' && defaultPreset?.card?.availability === 'DevOnly') {
    const message = `The default preset ${defaultPreset.name} is DevOnly, yet a shipping build would load it.`
    problems.push({ code: 'dev-only-default', severity: 'warning', path: ['defaultPreset'], message })
  }
  if (target === 'shipping' && !included.some(({ card }) => card && isListed(card.availability, target))) {
    problems.push({
      code: 'empty-menu',
      severity: 'warning',
      path: [],
      message: 'No preset is Available, so the shipping menu is empty.',
    })
  }
  return problems
}
