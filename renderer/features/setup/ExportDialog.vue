<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import { describeForm } from '#shared/formats/project/save-form'
import { DEFAULT_FILE_NAME } from '#shared/operations/export/file-name'
import { stripRuleLabel } from '#shared/strip/report'
import { FileOutput } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api, IS_DESKTOP } from '../../host/api'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import { confirm } from '../../ui/questions'
import { toast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import { useTask } from '../../ui/use-task'

const { name } = defineProps<{ name: string }>()

const { close } = useDialog()
const { root, game } = useProject()
const { run, isBusy, failure } = useTask()
const form = game?.settings.save.form ?? {}
const lastFolder = remembered<string>(`export.folder ${root}`, '')
const out = ref(lastFolder.value + (form.fileName ?? DEFAULT_FILE_NAME).replace('{name}', name))
const isFresh = ref(true)
const hint = computed(() => {
  const rules = game?.settings.strip.filter(({ id }) => out.value.includes(`{${id}}`)) ?? []
  return [
    ...rules.map((rule) => `{${rule.id}} becomes the save's ${stripRuleLabel(rule).toLowerCase()}.`),
    'A name alone goes into the project folder. A save of this game that is already there is replaced.',
  ].join(' ')
})

async function exportSave(force = false): Promise<void> {
  const result = await run(() =>
    api.exportPreset({ name, out: out.value.trim(), keepStripped: !isFresh.value, force }),
  )
  if (failure.value?.code === 'file-exists') {
    failure.value = undefined
    const message = `${out.value} is not a save of this game. Its content would be lost.`
    if (await confirm({ title: 'Overwrite this file?', message, action: 'Overwrite', danger: true }))
      await exportSave(true)
  }
  const path = result?.written[0]
  if (!result || !path) return
  lastFolder.value = path.replace(/[^\\/]*$/, '')
  close()
  const action = IS_DESKTOP ? { label: 'Show in folder', run: () => api.showInFolder({ path }) } : undefined
  toast([`Exported to ${path}.`, ...result.notes].join(' '), { action })
}
</script>

<template>
  <UiDialog
    title="Export as a save"
    :description="`The game loads the file like any other save. Its form: ${listOf(describeForm(form)) || 'plain JSON'}.`"
    :busy="isBusy"
    @submit="exportSave()"
  >
    <UiField label="Save file or folder" :hint>
      <UiPathInput v-model="out" kind="save" title="Export the preset to" />
    </UiField>
    <UiCheckbox v-model="isFresh" hint="Without it, ids and times stay as they were stripped."
      >Give it a fresh identity and the present time</UiCheckbox
    >
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :icon="FileOutput" :busy="isBusy" :disabled="!out.trim()"
        >Export</UiButton
      >
    </template>
  </UiDialog>
</template>
