import { toFailure, type Failure } from '#shared/base/errors'
import { shallowRef, watchEffect, type ShallowRef } from 'vue'

export interface Request<Result> {
  /** The last answer. It stays while the next one is awaited, so that the page does not flicker. */
  result: ShallowRef<Result | undefined>
  failure: ShallowRef<Failure | undefined>
  isPending: ShallowRef<boolean>
  repeat: () => void
}

/** Asks again whenever what `ask` reads changes, and drops answers that come too late. `ask` may have nothing to ask. */
export function useRequest<Result>(ask: () => Promise<Result> | undefined): Request<Result> {
  const result = shallowRef<Result>()
  const failure = shallowRef<Failure>()
  const isPending = shallowRef(false)
  const repeats = shallowRef(0)

  watchEffect(async (onCleanup) => {
    let isLate = false
    onCleanup(() => (isLate = true))
    void repeats.value
    isPending.value = true
    const [outcome] = await Promise.allSettled([ask()])
    if (isLate) return
    result.value = outcome.status === 'fulfilled' ? outcome.value : undefined
    failure.value = outcome.status === 'rejected' ? toFailure(outcome.reason) : undefined
    isPending.value = false
  })

  return { result, failure, isPending, repeat: () => void repeats.value++ }
}
