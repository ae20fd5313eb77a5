<script setup lang="ts">
import { countOf, shareOf, withSeparators } from '#shared/base/wording'
import type { BulkEdit, BulkReport } from '#shared/operations/bulk/edit-schema'
import { ListChecks } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import { toast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'
import BulkEditForm from './BulkEditForm.vue'
import BulkOutcomes from './BulkOutcomes.vue'

const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const documents = useDocuments()
const library = useLibrary()

const selected = library.selection
const scopes = [
  { value: false, label: `${withSeparators(selected.length)} selected`, disabled: selected.length === 0 },
  { value: true, label: `All ${withSeparators(library.names.length)}` },
]
const isForAll = ref(selected.length === 0)
const edit = shallowRef<BulkEdit>()
const report = shallowRef<BulkReport & { isPreview: boolean }>()
const countChanged = ({ presets }: BulkReport): number =>
  presets.filter(({ status }) => status === 'changed').length
const changing = computed(() => (report.value ? countChanged(report.value) : 0))

/** The latest edit that was made and not undone. Its Undo outlasts both the form and the dialog. */
const applied = shallowRef<BulkReport>()

onUnmounted(() => {
  const result = applied.value
  return result && library.announce(`Bulk edit changed ${countOf(countChanged(result), 'preset')}.`, result)
})
watch([edit, isForAll], () => (report.value = undefined))

async function perform(dryRun: boolean): Promise<void> {
  const wanted = edit.value
  const names = [...(isForAll.value ? library.names : selected)]
  if (!wanted || !(await documents.saveOrDiscard(names))) return
  const result = await run(() => api.bulkEdit({ names, edit: wanted, dryRun }))
  if (result?.changeId) applied.value = result
  // Hide the preview once the form changes, since Apply would then do something else.
  if (!dryRun || edit.value === wanted) report.value = result && { ...result, isPreview: dryRun }
}

async function undo(changeId: string): Promise<void> {
  if (!(await run(() => api.undoChange({ changeId })))) return
  report.value = applied.value = undefined
  toast('The bulk edit is undone.')
}
</script>

<template>
  <UiDialog title="Bulk edit" size="large" :busy="isBusy" @submit="perform(true)">
    <BulkEditForm v-model="edit">
      <UiField label="Presets"
        ><UiSegmented v-model="isForAll" :options="scopes" :disabled="isBusy"
      /></UiField>
    </BulkEditForm>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div class="outcomes stack" tabindex="0" role="group" aria-label="Outcome for each preset">
      <BulkOutcomes v-if="report" :outcomes="report.presets" :is-preview="report.isPreview" />
      <UiEmpty v-else :icon="ListChecks" title="Preview first"
        >You see what would change in each preset before anything is written.</UiEmpty
      >
    </div>
    <template #footer>
      <span class="grow muted" role="status">
        {{
          report &&
          `${shareOf(changing, report.presets.length, 'preset')} ${report.isPreview ? 'would change' : 'changed'}`
        }}
      </span>
      <UiButton v-if="applied?.changeId" :disabled="isBusy" @click="undo(applied.changeId)">{{
        report?.changeId ? 'Undo' : 'Undo the last edit'
      }}</UiButton>
      <UiButton :disabled="isBusy" @click="close()">Close</UiButton>
      <UiButton
        v-if="report?.isPreview"
        variant="primary"
        :disabled="changing === 0"
        :busy="isBusy"
        @click="perform(false)"
      >
        Change {{ countOf(changing, 'preset') }}
      </UiButton>
      <UiButton v-else type="submit" variant="primary" :disabled="!edit" :busy="isBusy">Preview</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.outcomes {
  flex: 0 1 auto;
  height: 280px;
  min-height: 120px;
  border-top: 1px solid var(--border);
  overflow-y: auto;
}
</style>
