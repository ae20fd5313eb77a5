import { StudioError, type ErrorCode } from '#shared/base/errors'
import pRetry, { type Options } from 'p-retry'

const RETRY_INTERVAL_MS = 250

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
