import type { Failure } from '#shared/base/errors'
import { refDebounced } from '@vueuse/core'
import { computed, watch, type ComputedRef, type ShallowRef } from 'vue'
import { useRequest } from './use-request'
import { useTask } from './use-task'

const PREVIEW_DELAY_MS = 200

export interface Preview<Result> {
  result: ShallowRef<Result | undefined>
  failure: ComputedRef<Failure | undefined>
  /** Whether the result belongs to the current request. */
  isCurrent: ComputedRef<boolean>
  isApplying: ComputedRef<boolean>
  /** Does for real what was previewed. Gives nothing if that failed, or if the preview is not current. */
  apply: () => Promise<Result | undefined>
  /** Previews again, after something other than the request has changed. */
  repeat: () => void
}

/** Keeps a dry run of an operation in step with a form. `request` gives nothing while the form is incomplete. */
export function usePreview<Request, Result>(
  request: () => Request | undefined,
  operation: (request: Request & { dryRun: boolean }) => Promise<Result>,
): Preview<Result> {
  // As text, the request is a snapshot that can be compared.
  const wanted = computed(() => JSON.stringify(request()) as string | undefined)
  const asked = refDebounced(wanted, PREVIEW_DELAY_MS)
  const run = (dryRun: boolean): Promise<Result> | undefined =>
    asked.value === undefined ? undefined : operation({ ...(JSON.parse(asked.value) as Request), dryRun })

  const { result, failure, isPending, repeat } = useRequest(() => run(true))
  const applying = useTask()
  const isCurrent = computed(
    () => result.value !== undefined && !isPending.value && asked.value === wanted.value,
  )
  watch(wanted, () => (applying.failure.value = undefined))

  return {
    result,
    failure: computed(() => applying.failure.value ?? failure.value),
    isCurrent,
    repeat,
    isApplying: applying.isBusy,
    apply: () => applying.run(async () => (isCurrent.value ? run(false) : undefined)),
  }
}
