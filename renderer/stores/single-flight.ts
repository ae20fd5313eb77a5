/**
 * Runs `work` once at a time. Calls that come during a run share one more run after it, so each
 * caller's promise settles on work that began after its call.
 */
export function singleFlight(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<unknown> = Promise.resolve()
  let waiting: Promise<void> | undefined
  return () => {
    if (!waiting) {
      waiting = running.then(() => {
        waiting = undefined
        return work()
      })
      running = waiting.catch(() => undefined)
    }
    return waiting
  }
}
