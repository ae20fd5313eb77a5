import { toFailure } from '#shared/base/errors'
import { groupBy } from '#shared/base/group-by'
import { PayloadChecker } from '#shared/check/payload-checker'
import { applyExpectations } from '#shared/findings/expectations'
import { nextFixes } from '#shared/findings/fixes'
import type { Card } from '#shared/formats/preset/card'
import { CARD_FILE } from '#shared/formats/preset/files'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import { subjectOf } from '#shared/payload/naming'
import { savePlans, type PresetPlan } from '../library/each-preset'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { checkProject } from './check'

/** Stops two fixes that undo each other. */
const MAX_ROUNDS = 500

export interface AppliedFix {
  code: string
  message: string
  fix: string
}

export interface FixOutcome extends PresetOutcome {
  fixes: AppliedFix[]
  /** Errors that have no plain remedy. */
  remaining: number
}

/** Applies every quick fix, except to locked presets and to problems that a card expects. */
export async function fixPresets(
  project: Project,
  names: readonly string[] | undefined,
  dryRun: boolean,
): Promise<WriteResult & { presets: FixOutcome[] }> {
  const { findings } = await checkProject(project, { names, withProject: false })
  const open = findings.filter(({ severity }) => severity !== 'info')
  const checker = new PayloadChecker(project.game)
  const plans = [...groupBy(open, ({ preset }) => preset)].map(([name, own]): PresetPlan<FixOutcome> => {
    const errors = own.filter(({ severity }) => severity === 'error')
    const untouched = { name, fixes: [], remaining: errors.length }
    try {
      const files = new PresetFiles(project, name)
      const card = files.card()
      if (card.locked) return { outcome: { ...untouched, status: 'skipped' } }
      const { payloadText, hashes } = files.stored()
      const { text, fixes, remaining } = fixPayload(checker, payloadText, card)
      if (fixes.length === 0) return { outcome: { ...untouched, status: 'unchanged' } }
      const inCard = errors.filter(({ file }) => file.endsWith(CARD_FILE)).length
      return {
        outcome: { name, status: 'changed', fixes, remaining: remaining + inCard },
        edit: { name, payloadText: text, expected: hashes },
      }
    } catch (error) {
      return { outcome: { ...untouched, status: 'failed', error: toFailure(error) } }
    }
  })
  return savePlans(project, plans, { label: 'Quick fixes', dryRun })
}

/** In rounds of one code each, since the fixes of one kind change what those of the next should be. */
function fixPayload(
  checker: PayloadChecker,
  start: string,
  card: Card,
): { text: string; fixes: AppliedFix[]; remaining: number } {
  const fixes: AppliedFix[] = []
  for (let text = start, round = 0; ; round++) {
    const { payload, problems } = checker.check(text)
    const subjects = problems.map((problem) => ({ ...problem, subject: subjectOf(payload, problem.path) }))
    const open = applyExpectations(subjects, card.expectedProblems ?? [], (subject) =>
      payload.fold(subject),
    ).findings.filter(({ severity }) => severity !== 'info')
    const batch = nextFixes(round < MAX_ROUNDS ? open : [])
    if (batch.fixed.length === 0)
      return { text, fixes, remaining: open.filter(({ severity }) => severity === 'error').length }
    for (const { problem, title } of batch.fixed)
      fixes.push({ code: problem.code, message: problem.message, fix: title })
    text = payload.document.edit(batch.patch).document.text
  }
}
