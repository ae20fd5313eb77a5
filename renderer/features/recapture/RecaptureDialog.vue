<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { Choices } from '#shared/diff/merge/merge'
import type { CaptureResult } from '#shared/operations/capture/report'
import { computed, ref, shallowRef, watch } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import ChangeTable from '../compare/ChangeTable.vue'
import MergeReview from './MergeReview.vue'
import { recaptureWords } from './review-words'
import ReviewFrame from './ReviewFrame.vue'

const MODES = [
  { value: false, label: 'Merge', hint: 'Keep hand edits' },
  { value: true, label: 'Replace', hint: 'Take the capture as it is, and drop hand edits' },
]

const { saveId, name, strip } = defineProps<{ saveId: string; name: string; strip?: readonly string[] }>()
const { close } = useDialog<CaptureResult>()
const documents = useDocuments()
const library = useLibrary()

const title = documents.titleOf(name)
const choices = shallowRef<Choices>({})
const replace = ref(false)
const acceptsLoss = ref(false)

const planning = useRequest(() => api.reviewRecapture({ saveId, name, strip: strip && [...strip] }))
const review = planning.result
const previewing = useRequest(() =>
  review.value === undefined
    ? undefined
    : api.previewRecapture({ saveId, choices: choices.value, replace: replace.value }),
)
const preview = previewing.result
const writing = useTask()

const failure = computed(() => writing.failure.value ?? planning.failure.value ?? previewing.failure.value)
const losses = computed(() => preview.value?.losses.join('; '))
const openConflicts = computed(() => preview.value?.conflicts.length ?? 0)
const isReady = computed(
  () =>
    preview.value &&
    !previewing.isPending.value &&
    openConflicts.value === 0 &&
    (!losses.value || acceptsLoss.value),
)

watch(losses, () => (acceptsLoss.value = false))

function reviewAgain(): void {
  writing.failure.value = undefined
  choices.value = {}
  planning.repeat()
}

async function apply(): Promise<void> {
  if (!isReady.value) return
  const options = { saveId, choices: choices.value, replace: replace.value, yes: acceptsLoss.value }
  const result = await writing.run(() => api.applyRecapture(options))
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
    :busy="writing.isBusy.value"
    @submit="apply"
  >
    <ReviewFrame :failure :notes="preview?.notes" @review-again="reviewAgain">
      <p v-if="planning.isPending.value" class="muted">Comparing…</p>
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
      <span class="grow muted" role="status">{{
        openConflicts > 0 ? `${countOf(openConflicts, 'choice')} left to make` : ''
      }}</span>
      <UiCheckbox v-if="losses" v-model="acceptsLoss" label="Accept the loss" />
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        :variant="losses ? 'danger' : 'primary'"
        :disabled="!isReady"
        :busy="writing.isBusy.value"
        >Apply</UiButton
      >
    </template>
  </UiDialog>
</template>
