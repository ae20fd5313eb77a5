export type FailureReason =
  | 'busy'
  | 'disabled'
  | 'not-authority'
  | 'no-identity'
  | 'no-provider'
  /** There is nothing to load yet, as for a new character. */
  | 'no-save'
  /** The stored save could not be read, so it is not replaced. */
  | 'protected'
  | 'failed'

/** How a save or a load ended. Neither ever throws. */
export type Outcome = { ok: true } | { ok: false; reason: FailureReason; message: string }

export function failure(reason: FailureReason, message: string): Outcome {
  return { ok: false, reason, message }
}
