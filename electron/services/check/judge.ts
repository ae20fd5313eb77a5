import type { PayloadChecker } from '#shared/check/payload-checker'
import { StudioError, toFailure } from '#shared/errors'
import { failureProblem, locatePayloadProblems, type LocatedProblem } from '#shared/findings/locate'
import { decodeText } from '../saves/text'

/** Nobody clicks through more fixes than this before the next check offers the rest. */
const MAX_FIXES = 200

export interface PayloadJob {
  source: string | Uint8Array
  withFixes?: boolean
  isDraft?: boolean
}

/** One payload's problems, placed in its text. This is the work that threads share. */
export function judge(checker: PayloadChecker, { source, withFixes, isDraft }: PayloadJob): LocatedProblem[] {
  try {
    const text = typeof source === 'string' ? source : decodeText(source).text
    const { payload, problems } = isDraft ? checker.checkDraft(text) : checker.check(text)
    return locatePayloadProblems(payload, problems).map((located, index) => {
      const fix = withFixes && index < MAX_FIXES ? problems[index]?.fix?.() : undefined
      return fix ? { ...located, fix } : located
    })
  } catch (error) {
    if (error instanceof StudioError) return [failureProblem(toFailure(error))]
    throw error
  }
}
