<script setup lang="ts">
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import MergeReview from '../recapture/MergeReview.vue'
import { wordsForSides } from '../recapture/review-words'
import ReviewFrame from '../recapture/ReviewFrame.vue'
import { useMergeReview } from '../recapture/use-merge-review'

const { name } = defineProps<{ name: string }>()
const { close } = useDialog()
const library = useLibrary()

const title = useDocuments().titleOf(name)

const { review, choices, preview, failure, status, isPlanning, isSettled, isWriting, write, reviewAgain } =
  useMergeReview(
    () => api.reviewConflict({ name }),
    (planned, chosen) =>
      planned ? api.previewResolution({ reviewId: planned.reviewId, choices: chosen }) : undefined,
  )

async function apply(): Promise<void> {
  if (!isSettled.value || !review.value) return
  const request = { reviewId: review.value.reviewId, choices: choices.value }
  const result = await write(() => api.resolveConflict(request))
  if (!result) return
  close()
  // Keeping one side as it is writes no file, and ends the conflict all the same.
  void library.refresh([name])
  await library.announce(`Resolved ${title}. Finish the merge in your version control.`, result)
}
</script>

<template>
  <UiDialog
    :title="`Resolve ${title}`"
    :description="review ? `Merging ${review.sides.theirs} into ${review.sides.ours}.` : undefined"
    size="large"
    :busy="isWriting"
    @submit="apply"
  >
    <ReviewFrame :failure :notes="preview?.notes" @review-again="reviewAgain">
      <p v-if="isPlanning" class="muted">Comparing…</p>
      <p v-else-if="review === null">This preset is no longer in conflict.</p>
      <MergeReview v-else-if="review" v-model="choices" :review :words="wordsForSides(review.sides)" />
    </ReviewFrame>

    <template #footer>
      <span class="grow muted" role="status">{{ status }}</span>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :disabled="!isSettled" :busy="isWriting">Apply</UiButton>
    </template>
  </UiDialog>
</template>
