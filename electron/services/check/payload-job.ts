import { StudioError, toFailure } from '#shared/base/errors'
import { classNote } from '#shared/check/class-mismatch'
import type { PayloadChecker } from '#shared/check/payload-checker'
import { failureProblem, locatePayloadProblems, type LocatedProblem } from '#shared/findings/locate'
import type { GvasForm } from '#shared/formats/gvas/form'
import { undecidedProblems } from '#shared/setup/questions/open-questions'
import { decodeText } from '../storage/files/text'
import { problemsInForm } from './form-check'
import { attachmentProblems, baseProblems, redacted, withEncodedCopies } from './identity-check'

/** Nobody clicks through more fixes than this before the next check offers the rest. */
const MAX_FIXES = 200

export interface PayloadJob {
  source: string | Uint8Array
  /** For the editor, whose page holds the text anyway. */
  withFixes?: boolean
  /** What the file is, if not a payload. */
  role?: 'base' | 'attachment'
  /** Asks only whether this form can hold the payload. */
  form?: GvasForm
}

/** One payload's problems, placed in its text. This is the work that threads share. */
export function checkPayloadJob(
  checker: PayloadChecker,
  { source, withFixes, role, form }: PayloadJob,
): LocatedProblem[] {
  try {
    if (form) return problemsInForm(checker.game, source, form)
    if (role) return (role === 'base' ? baseProblems : attachmentProblems)(checker.game, source as Uint8Array)
    const text = typeof source === 'string' ? source : decodeText(source).text
    const { payload, problems: found } = checker.check(text)
    const problems = [...withEncodedCopies(payload, found), ...undecidedProblems(payload)]
    const all = locatePayloadProblems(payload, problems)
    const note = classNote(payload)
    if (!withFixes) return redacted(payload, all).concat(note)
    return all.concat(note).map((located, index) => {
      const fix = index < MAX_FIXES ? problems[index]?.fix?.() : undefined
      return fix ? { ...located, fix } : located
    })
  } catch (error) {
    if (error instanceof StudioError) return [failureProblem(toFailure(error))]
    throw error
  }
}
