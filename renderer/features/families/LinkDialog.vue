<script setup lang="ts">
import { ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { useTask } from '../../ui/use-task'
import { presetOption } from '../library/preset-words'

const { names, subject } = defineProps<{ names: readonly string[]; subject: string }>()
const { close } = useDialog()
const { run, isBusy, failure } = useTask()
const documents = useDocuments()
const library = useLibrary()

const circular = new Set(library.families.withDescendants(names))
const options = library.names.filter((name) => !circular.has(name)).map(presetOption)
const base = ref<string>()

async function link(): Promise<void> {
  const chosen = base.value
  if (chosen === undefined || !(await documents.saveOrDiscard([chosen]))) return
  const result = await run(() => api.linkPresets({ names: [...names], base: chosen }))
  if (!result) return
  close()
  await library.announce(`Linked ${subject} to ${documents.titleOf(chosen)}.`, result)
}
</script>

<template>
  <UiDialog
    :title="`Link ${subject} to a base`"
    description="What differs today stays. From now on, an update brings in the base's changes."
    size="small"
    :busy="isBusy"
    @submit="link"
  >
    <UiField label="Base"><UiCombobox v-model="base" :options placeholder="Choose a preset…" /></UiField>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isBusy" :disabled="!base">Link</UiButton>
    </template>
  </UiDialog>
</template>
