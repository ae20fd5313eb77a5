<script setup lang="ts">
import type { CaptureResult } from '#shared/operations/capture/report'
import { computed, ref, watch } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import ChangeTable from '../compare/ChangeTable.vue'
import MergeReview from './MergeReview.vue'
import { recaptureWords } from './review-words'
import ReviewFrame from './ReviewFrame.vue'
import { useMergeReview } from './use-merge-review'

const MODES = [
  { value: false, label: 'Merge', hint: 'Keep hand edits' },
  { value: true, label: 'Replace', hint: 'Take the capture as it is, and drop hand edits' },
]

const { saveId, name, strip } = defineProps<{ saveId: string; name: string; strip?: readonly string[] }>()
const { close } = useDialog<CaptureResult>()
const documents = useDocuments()
const library = useLibrary()

const title = documents.titleOf(name)
const replace = ref(false)
const acceptsLoss = ref(false)

const { review, choices, preview, failure, status, isPlanning, isSettled, isWriting, write, reviewAgain } =
  useMergeReview(
    () => api.reviewRecapture({ saveId, name, strip: strip && [...strip] }),
    (_, chosen) => api.previewRecapture({ saveId, choices: chosen, replace: replace.value }),
  )
const losses = computed(() => preview.value?.losses.join('; '))
const isReady = computed(() => isSettled.value && (!losses.value || acceptsLoss.value))

watch(losses, () => (acceptsLoss.value = false))

async function apply(): Promise<void> {
  if (!isReady.value) return
  const options = { saveId, choices: choices.value, replace: replace.value, yes: acceptsLoss.value }
  const result = await write(() => api.applyRecapture(options))
  if (!result) return
  close(result)
  await library.announce(`Recaptured ${title}.`, result)
}
</script>

<template>
  <UiDialog
    :title="`Recapture ${title}`"
    :description="review ? `Captured from ${review.origin}. The card stays as it is.` : undefined"
    size="large"
    :busy="isWriting"
    @submit="apply"
  >
    <ReviewFrame :failure :notes="preview?.notes" @review-again="reviewAgain">
      <p v-if="isPlanning" class="muted">Comparing…</p>
      <p v-else-if="review === null">This preset has no payload yet, so the capture becomes its payload.</p>
      <template v-else-if="review && !replace">
        <UiNotice v-if="review.baseNote" :tone="review.base === 'none' ? 'warning' : 'info'">{{
          review.baseNote
        }}</UiNotice>
        <MergeReview v-model="choices" :review :words="recaptureWords(review.base !== 'none')" />
      </template>
      <template v-else-if="preview">
        <p>The payload becomes exactly this capture. What it holds now stays in the history.</p>
        <ChangeTable
          v-if="preview.changes.length > 0"
          :changes="preview.changes"
          before="Now"
          after="After replacing"
        />
      </template>
      <template #warnings>
        <UiNotice v-if="losses" tone="danger">
          <strong>Heavy loss.</strong> {{ losses }}. Make sure that the game had finished loading.
        </UiNotice>
      </template>
    </ReviewFrame>

    <template #footer>
      <UiSegmented v-if="review" v-model="replace" :options="MODES" label="How to take the capture" />
      <span class="grow muted" role="status">{{ status }}</span>
      <UiCheckbox v-if="losses" v-model="acceptsLoss" label="Accept the loss" />
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" :variant="losses ? 'danger' : 'primary'" :disabled="!isReady" :busy="isWriting"
        >Apply</UiButton
      >
    </template>
  </UiDialog>
</template>
