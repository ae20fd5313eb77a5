<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { Choices } from '#shared/diff/merge/merge'
import { computed, shallowRef } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import MergeReview from '../recapture/MergeReview.vue'
import { wordsForSides } from '../recapture/review-words'
import ReviewFrame from '../recapture/ReviewFrame.vue'

const { name } = defineProps<{ name: string }>()
const { close } = useDialog()
const library = useLibrary()

const title = useDocuments().titleOf(name)
const choices = shallowRef<Choices>({})

const planning = useRequest(() => api.reviewConflict({ name }))
const review = planning.result
const chosen = computed(() => review.value && { reviewId: review.value.reviewId, choices: choices.value })
const previewing = useRequest(() => (chosen.value ? api.previewResolution(chosen.value) : undefined))
const preview = previewing.result
const writing = useTask()

const failure = computed(() => writing.failure.value ?? planning.failure.value ?? previewing.failure.value)
const openConflicts = computed(() => preview.value?.conflicts.length ?? 0)
const isReady = computed(() => preview.value && !previewing.isPending.value && openConflicts.value === 0)

function reviewAgain(): void {
  writing.failure.value = undefined
  choices.value = {}
  planning.repeat()
}

async function apply(): Promise<void> {
  const request = chosen.value
  const result = isReady.value && request && (await writing.run(() => api.resolveConflict(request)))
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
    :busy="writing.isBusy.value"
    @submit="apply"
  >
    <ReviewFrame :failure :notes="preview?.notes" @review-again="reviewAgain">
      <p v-if="planning.isPending.value" class="muted">Comparing…</p>
      <p v-else-if="review === null">This preset is no longer in conflict.</p>
      <MergeReview v-else-if="review" v-model="choices" :review :words="wordsForSides(review.sides)" />
    </ReviewFrame>

    <template #footer>
      <span class="grow muted" role="status">{{
        openConflicts > 0 ? `${countOf(openConflicts, 'choice')} left to make` : ''
      }}</span>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :disabled="!isReady" :busy="writing.isBusy.value"
        >Apply</UiButton
      >
    </template>
  </UiDialog>
</template>
