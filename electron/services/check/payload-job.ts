import { StudioError, toFailure } from '#shared/base/errors'
import type { PayloadChecker } from '#shared/check/payload-checker'
import { failureProblem, locatePayloadProblems, type LocatedProblem } from '#shared/findings/locate'
import { decodeText } from '../storage/files/text'

/** Nobody clicks through more fixes than this before the next check offers the rest. */
const MAX_FIXES = 200

export interface PayloadJob {
  source: string | Uint8Array
  withFixes?: boolean
}

/** One payload's problems, placed in its text. This is the work that threads share. */
export function checkPayloadJob(
  checker: PayloadChecker,
  { source, withFixes }: PayloadJob,
): LocatedProblem[] {
  try {
    const text = typeof source === 'string' ? source : decodeText(source).text
    const { payload, problems } = checker.check(text)
    return locatePayloadProblems(payload, problems).map((located, index) => {
      const fix = withFixes && index < MAX_FIXES ? problems[index]?.fix?.() : undefined
      return fix ? { ...located, fix } : located
    })
  } catch (error) {
    if (error instanceof StudioError) return [failureProblem(toFailure(error))]
    throw error
  }
}
