import pRetry, { type Options } from 'p-retry'
import { StudioError, type ErrorCode } from '#shared/errors'

/** A play may include loading a level. */
const LIMIT_SECONDS = { status: 4, capture: 8, play: 15, backend: 10 }
const LONGEST_LIMIT_SECONDS = 86_400
const RETRY_INTERVAL_MS = 250

export type TimedCall = keyof typeof LIMIT_SECONDS

export function timeLimitMs(call: TimedCall): number {
  const chosen = Math.min(Number(process.env.PRESET_STUDIO_TIMEOUT), LONGEST_LIMIT_SECONDS)
  return Math.ceil((chosen > 0 ? chosen : LIMIT_SECONDS[call]) * 1000)
}

/** Continues "The game ...". */
export function describeTimeout(limitMs: number): string {
  return `did not answer within ${limitMs / 1000} s (PRESET_STUDIO_TIMEOUT sets another limit, in seconds)`
}

/** Repeats `attempt` for up to `seconds` while it fails with one of `codes`. */
export function keepTrying<T>(
  seconds: number,
  codes: readonly ErrorCode[],
  attempt: () => Promise<T>,
): Promise<T> {
  return seconds > 0 ? retry({ retries: Infinity, maxRetryTime: seconds * 1000 }, codes, attempt) : attempt()
}

export function retry<T>(
  budget: Pick<Options, 'retries' | 'maxRetryTime'>,
  codes: readonly ErrorCode[],
  attempt: () => Promise<T>,
): Promise<T> {
  return pRetry(attempt, {
    ...budget,
    minTimeout: RETRY_INTERVAL_MS,
    factor: 1,
    shouldRetry: ({ error }) => error instanceof StudioError && codes.includes(error.code),
  })
}
