import { PayloadChecker } from '#shared/check/payload-checker'
import { StudioError, toFailure } from '#shared/errors'
import { applyExpectations } from '#shared/findings/expectations'
import { nextFixes } from '#shared/findings/fixes'
import { subjectOf } from '#shared/payload/naming'
import type { Card } from '#shared/preset/card'
import { CARD_FILE } from '#shared/preset/files'
import type { PresetOutcome, WriteResult } from '#shared/preset/stored'
import { readPreset, readSummary } from '../library/read'
import { saveEach, type PresetEdit } from '../library/save'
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
  const troubled = new Set(findings.filter(({ severity }) => severity !== 'info').map(({ preset }) => preset))
  const checker = new PayloadChecker(project.game)
  const edits: PresetEdit[] = []
  const outcomes = [...troubled].map((name): FixOutcome => {
    const errors = findings.filter(({ preset, severity }) => preset === name && severity === 'error')
    try {
      const { card, failure } = readSummary(project, name)
      if (failure) throw StudioError.from(failure)
      if (card?.locked) return { name, status: 'skipped', fixes: [], remaining: errors.length }
      const { payloadText, hashes } = readPreset(project, name)
      const { text, fixes, remaining } = fixPayload(checker, payloadText, card)
      if (fixes.length > 0) edits.push({ name, payloadText: text, expected: hashes })
      const inCard = errors.filter(({ file }) => file.endsWith(CARD_FILE)).length
      return {
        name,
        status: fixes.length > 0 ? 'changed' : 'unchanged',
        fixes,
        remaining: remaining + inCard,
      }
    } catch (error) {
      return { name, status: 'failed', error: toFailure(error), fixes: [], remaining: errors.length }
    }
  })
  if (dryRun || edits.length === 0) return { written: [], presets: outcomes }
  const { presets, ...result } = await saveEach(project, 'Quick fixes', edits)
  return {
    ...result,
    presets: outcomes.map((outcome) => ({
      ...outcome,
      ...presets.find(({ name }) => name === outcome.name),
    })),
  }
}

/** In rounds of one code each, since the fixes of one kind change what those of the next should be. */
function fixPayload(
  checker: PayloadChecker,
  start: string,
  card: Card | undefined,
): { text: string; fixes: AppliedFix[]; remaining: number } {
  const fixes: AppliedFix[] = []
  for (let text = start, round = 0; ; round++) {
    const { payload, problems } = checker.check(text)
    const subjects = problems.map((problem) => ({ ...problem, subject: subjectOf(payload, problem.path) }))
    const open = applyExpectations(subjects, card?.expectedProblems ?? [], (subject) =>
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
