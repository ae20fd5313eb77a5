import { groupBy } from '../base/group-by'
import { humanize } from '../base/wording'
import { PAYLOAD_FILE } from '../formats/preset/files'
import type { GameModel } from '../formats/project/game-model'
import { SEVERITIES, type Severity } from '../formats/project/severity'
import { ANY } from '../json/pattern'
import { fromPointer, toPointer } from '../json/pointer'
import { toIndex } from '../json/value'
import { type Finding } from './finding'

/** Findings that one change in the game or the project would explain. */
export interface Cause {
  /** Such as `Unknown catalog id "Axe_Old" in Items › Item`. */
  title: string
  code: string
  severity: Severity
  /** Set if the presets' cards expect these findings. */
  expected: boolean
  presets: string[]
  findings: Finding[]
}

/** Groups findings by code, by field, and by the id that is unknown. The worst and the most widespread come first. */
export function groupByCause(game: GameModel, findings: readonly Finding[]): Cause[] {
  const groups = groupBy(findings, (finding) => {
    const { code, severity, expected } = finding
    const key = JSON.stringify([
      code,
      severity,
      expected,
      toPointer(fieldOf(game, finding)),
      culpritOf(finding),
    ])
    return game.ignoreCase ? key.toLowerCase() : key
  })
  const rank = ({ expected, severity }: Cause): number =>
    expected ? SEVERITIES.length : SEVERITIES.indexOf(severity)
  return [...groups.values()]
    .map((group): Cause => {
      const first = group[0] as Finding
      const presets = [...new Set(group.map(({ preset }) => preset))].filter(Boolean)
      const { code, severity, expected = false } = first
      return { title: titleOf(game, first), code, severity, expected, presets, findings: group }
    })
    .sort((a, b) => rank(a) - rank(b) || b.presets.length - a.presets.length)
}

/** A finding's place, with a wildcard for each element's position or key. */
function fieldOf(game: GameModel, { path }: Finding): string[] {
  const steps = fromPointer(path)
  return steps.map((step, depth) =>
    toIndex(step) !== undefined || game.collectionHolding(steps.slice(0, depth + 1)) ? ANY : step,
  )
}

/** The id of an unknown-id finding, which its message quotes last. Each such id is a separate cause. */
function culpritOf({ code, message }: Finding): string {
  return code === 'unknown-catalog-id' ? (/"[^"]*"(?=[^"]*$)/.exec(message)?.[0] ?? '') : ''
}

function titleOf(game: GameModel, finding: Finding): string {
  let { shape } = game
  const isInPayload = finding.file.endsWith(PAYLOAD_FILE)
  const field = fieldOf(game, finding)
  const trail = field.flatMap((step, depth) => {
    // A language's tag is no phrase: "pt-BR" would read "Pt br".
    if (!isInPayload && depth === 1 && field[0] === 'translations') return step
    if (step === ANY) shape = shape.at([shape.types.includes('array') ? 0 : step])
    else shape = shape.field(shape.spellingOf(step) ?? step)
    return step === ANY ? [] : (isInPayload && shape.title) || humanize(step)
  })
  const what = finding.code === 'schema' ? 'Does not fit the schema' : humanize(finding.code)
  return [what, culpritOf(finding)].join(' ').trim() + (trail.length > 0 ? `: ${trail.join(' › ')}` : '')
}
