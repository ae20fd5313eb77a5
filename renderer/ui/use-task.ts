import { toFailure, type Failure } from '#shared/base/errors'
import { computed, ref, shallowRef, type ComputedRef, type ShallowRef } from 'vue'

export interface Task {
  /** Gives the work's result, or nothing if it failed. */
  run: <Result>(work: () => Promise<Result>) => Promise<Result | undefined>
  isBusy: ComputedRef<boolean>
  failure: ShallowRef<Failure | undefined>
}

/** For work whose failure is shown in place, as in a dialog, and not as a toast. */
export function useTask(): Task {
  const running = ref(0)
  const failure = shallowRef<Failure>()

  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    running.value++
    failure.value = undefined
    try {
      return await work()
    } catch (error) {
      failure.value = toFailure(error)
      return undefined
    } finally {
      running.value--
    }
  }

  return { run, isBusy: computed(() => running.value > 0), failure }
}
