import type { Failure } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import type { Choices } from '#shared/diff/merge/merge'
import { computed, shallowRef, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'

export interface MergeReviewState<Review, Preview> {
  review: ShallowRef<Review | undefined>
  choices: ShallowRef<Choices>
  preview: ShallowRef<Preview | undefined>
  failure: ComputedRef<Failure | undefined>
  /** How many choices are left, in words. Empty when there is none. */
  status: ComputedRef<string>
  isPlanning: ShallowRef<boolean>
  /** Whether the preview is of the present choices, and they settle every conflict. */
  isSettled: ComputedRef<boolean>
  isWriting: Ref<boolean>
  /** Gives nothing if the write failed. */
  write: <Result>(work: () => Promise<Result>) => Promise<Result | undefined>
  reviewAgain: () => void
}

/** Plans a merge, and keeps a preview of it in step with the user's choices. */
export function useMergeReview<Review, Preview extends { conflicts: readonly unknown[] }>(
  plan: () => Promise<Review>,
  previewOf: (review: Review, choices: Choices) => Promise<Preview> | undefined,
): MergeReviewState<Review, Preview> {
  const choices = shallowRef<Choices>({})
  const planning = useRequest(plan)
  const review = planning.result
  const previewing = useRequest(() =>
    review.value === undefined ? undefined : previewOf(review.value, choices.value),
  )
  const preview = previewing.result
  const writing = useTask()
  const open = computed(() => preview.value?.conflicts.length ?? 0)

  return {
    review,
    choices,
    preview,
    failure: computed(() => writing.failure.value ?? planning.failure.value ?? previewing.failure.value),
    status: computed(() => (open.value > 0 ? `${countOf(open.value, 'choice')} left to make` : '')),
    isPlanning: planning.isPending,
    isSettled: computed(() => preview.value !== undefined && !previewing.isPending.value && open.value === 0),
    isWriting: writing.isBusy,
    write: writing.run,
    reviewAgain() {
      writing.failure.value = undefined
      choices.value = {}
      planning.repeat()
    },
  }
}
