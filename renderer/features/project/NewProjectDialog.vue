<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { ref } from 'vue'
import { api } from '../../host/api'
import { useCommands } from '../../stores/commands'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'

const { close } = useDialog<string>()
const { run, isBusy, failure } = useTask()

const folder = ref('')
const template = ref('')
const options = computedAsync(async () => {
  const templates = await api.listTemplates()
  template.value = templates[0]?.id ?? ''
  return templates.map(({ id, game }) => ({ value: id, label: game }))
}, [])

function startFromSaves(): void {
  close()
  void useCommands().run('project.fromSaves')
}

async function create(): Promise<void> {
  const root = await run(() => api.createFromTemplate({ folder: folder.value, template: template.value }))
  if (root) close(root)
}
</script>

<template>
  <UiDialog
    title="New project"
    description="A template is a finished sample: a game's schema, rules, catalog and presets."
    :busy="isBusy"
    @submit="create"
  >
    <UiField label="Template"><UiSegmented v-model="template" :options /></UiField>
    <UiField label="Folder" hint="An empty folder, or one that does not exist yet.">
      <UiPathInput v-model="folder" kind="folder" title="Choose the project's folder" />
    </UiField>
    <UiNotice>
      Its content and inner field names are made up, so your own saves will not fit it, even if your game is
      {{ options.find(({ value }) => value === template)?.label }}.
      <template #actions><UiButton @click="startFromSaves">Start from my saves…</UiButton></template>
    </UiNotice>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isBusy" :disabled="!folder || !template"
        >Create</UiButton
      >
    </template>
  </UiDialog>
</template>
