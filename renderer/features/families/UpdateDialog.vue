<script setup lang="ts">
import { countOf, listOf } from '#shared/base/wording'
import type { Choices, Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import type { UpdateOutcome } from '#shared/operations/families/update'
import { computed, shallowRef } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import { toast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useRequest } from '../../ui/use-request'
import { useTask } from '../../ui/use-task'
import MergeReview from '../recapture/MergeReview.vue'
import type { ReviewWords } from '../recapture/review-words'
import ReviewFrame from '../recapture/ReviewFrame.vue'

const { names } = defineProps<{ names?: readonly string[] }>()
const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()

const chosen = shallowRef<Record<string, Side>>({})
const request = computed(() => ({ names: names && [...names], choices: chosen.value }))
const previewing = useRequest(() => api.updateVariants({ ...request.value, dryRun: true }))
const preview = previewing.result
const writing = useTask()
const failure = computed(() => writing.failure.value ?? previewing.failure.value)

const decisions = computed(() => preview.value?.decisions ?? [])
// A choice in a base can change what its own variants are asked, so choices are kept by key and not by position.
const choices = computed<Choices>({
  get: () =>
    Object.fromEntries(
      decisions.value.flatMap(({ id, key }) => (chosen.value[key] ? [[id, chosen.value[key]]] : [])),
    ),
  set(byId) {
    const byKey = decisions.value.flatMap(({ id, key }) => (byId[id] ? [[key, byId[id]] as const] : []))
    chosen.value = { ...chosen.value, ...Object.fromEntries(byKey) }
  },
})

const outcomesThat = (test: (outcome: UpdateOutcome) => unknown): UpdateOutcome[] =>
  preview.value?.presets.filter(test) ?? []
const ready = computed(() => outcomesThat(({ status }) => status === 'changed'))
const locked = computed(() => outcomesThat(({ status }) => status === 'skipped'))
const undecided = computed(() => outcomesThat((outcome) => outcome.conflicts.length > 0))
const titlesOf = (presets: readonly string[], most: number): string =>
  listOf(presets.map(documents.titleOf), 'and', most)
const notes = computed(() => [
  ...(locked.value.length > 0
    ? [
        `Locked, and so skipped: ${titlesOf(
          locked.value.map(({ name }) => name),
          Infinity,
        )}.`,
      ]
    : []),
  ...outcomesThat(({ status }) => status !== 'skipped').flatMap(({ name, error, warnings = [] }) =>
    [...(error && error.code !== 'conflict' ? [error.message] : []), ...warnings].map(
      (note) => `${documents.titleOf(name)}: ${note}`,
    ),
  ),
])

const words = computed<ReviewWords>(() => ({
  conflicts: 'Changed in both the base and a variant',
  theirs: 'Changed in the base',
  kept: 'What stays',
  choose: { ours: "Keep the variant's", theirs: "Take the base's" },
  chooseAll: { ours: "Keep all the variants' values", theirs: 'Take all from the base' },
  nothing:
    ready.value.length > 0
      ? "The base's changes alter nothing in them. Updating marks them as up to date."
      : 'There is nothing to update.',
}))

function captionOf({ id }: Decision): string {
  const { variants = [] } = decisions.value[id] ?? {}
  return variants.length > 2
    ? `In ${countOf(variants.length, 'variant')}: ${titlesOf(variants, 2)}.`
    : `In ${titlesOf(variants, 2)}.`
}

function reviewAgain(): void {
  writing.failure.value = undefined
  previewing.repeat()
}

async function apply(): Promise<void> {
  if (previewing.isPending.value || ready.value.length === 0) return
  const reviewed = decisions.value.map(({ key }) => key)
  const result = await writing.run(() => api.updateVariants({ ...request.value, reviewed }))
  if (!result) return
  close()
  const failed = result.presets.filter(({ status }) => status === 'failed')
  if (failed[0])
    toast(
      `Not updated: ${titlesOf(
        failed.map(({ name }) => name),
        3,
      )}. ${failed[0].error?.message}`,
      { tone: 'warning' },
    )
  const updated = result.presets.filter(({ status }) => status === 'changed')
  await library.announce(`Updated ${countOf(updated.length, 'variant')}.`, result)
}
</script>

<template>
  <UiDialog
    title="Update variants"
    description="Each takes its base's changes and keeps its own. A change that you reject is not offered again."
    size="large"
    :busy="writing.isBusy.value"
    @submit="apply"
  >
    <ReviewFrame :failure :notes @review-again="reviewAgain">
      <MergeReview v-if="preview" v-model="choices" :review="{ decisions, kept: [] }" :words :caption-of />
      <p v-else-if="!failure" class="muted">Comparing…</p>
    </ReviewFrame>
    <template #footer>
      <span class="grow muted" role="status">{{
        undecided.length > 0
          ? `${countOf(undecided.length, 'variant stays as it is', 'variants stay as they are')} until you choose`
          : ''
      }}</span>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :disabled="previewing.isPending.value || ready.length === 0"
        :busy="writing.isBusy.value"
        >Update {{ ready.length > 0 ? countOf(ready.length, 'variant') : '' }}</UiButton
      >
    </template>
  </UiDialog>
</template>
