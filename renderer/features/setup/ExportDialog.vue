<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import { DEFAULT_FILE_NAME } from '#shared/operations/export/file-name'
import { stripRuleLabel } from '#shared/strip/report'
import { FileOutput } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { api } from '../../host/api'
import { remembered } from '../../host/remembered'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import { toastExport } from '../../ui/export-toast'
import { confirm } from '../../ui/questions'
import type { Option } from '../../ui/types'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'

const KINDS: Option<'save' | 'pack'>[] = [
  { value: 'save', label: 'A save for the game' },
  { value: 'pack', label: 'A pack for another project' },
]

const { names } = defineProps<{ names: string[] }>()

const { close } = useDialog()
const { root, game } = useProject()
const { run, isBusy, failure } = useTask()
const [name = ''] = names
const kind = ref<'save' | 'pack'>(names.length > 1 ? 'pack' : 'save')
const folders = {
  save: remembered<string>(`export.folder ${root}`, ''),
  pack: remembered<string>(`pack.folder ${root}`, ''),
}
const paths = reactive({
  save: folders.save.value + (game?.settings.save.form.fileName ?? DEFAULT_FILE_NAME).replace('{name}', name),
  pack: `${folders.pack.value}${names.length > 1 ? 'presets' : name}.zip`,
})
const out = computed(() => paths[kind.value].trim())
const isFresh = ref(true)
const withNotes = ref(false)
const description = computed(() =>
  kind.value === 'save'
    ? "It is written in the game's own file form, so the game loads it like any other save."
    : `A ZIP of ${listOf(names)}, with cards, icons, locks and expectations. Import reads it.`,
)
const hint = computed(() => {
  const rules = game?.settings.strip.filter(({ id }) => out.value.includes(`{${id}}`)) ?? []
  return [
    ...rules.map((rule) => `{${rule.id}} becomes the save's ${stripRuleLabel(rule).toLowerCase()}.`),
    'A name alone goes into the project folder. A save of this game that is already there is replaced.',
  ].join(' ')
})

async function write(force: boolean): Promise<{ written: string[]; notes?: string[] }> {
  const request = { out: out.value, force }
  return kind.value === 'save'
    ? api.exportPreset({ ...request, name, keepStripped: !isFresh.value })
    : api.packPresets({ ...request, names: [...names], notes: withNotes.value })
}

async function submit(force = false): Promise<void> {
  const result = await run(() => write(force))
  if (failure.value?.code === 'file-exists') {
    failure.value = undefined
    const message = `${out.value} is not ${kind.value === 'save' ? 'a save of this game' : 'a pack'}. Its content would be lost.`
    if (await confirm({ title: 'Overwrite this file?', message, action: 'Overwrite', danger: true }))
      await submit(true)
  }
  const path = result?.written[0]
  if (!result || !path) return
  folders[kind.value].value = path.replace(/[^\\/]*$/, '')
  close()
  toastExport(path, result.notes)
}
</script>

<template>
  <UiDialog :title="`Export as a ${kind}`" :description :busy="isBusy" @submit="submit()">
    <UiSegmented v-if="names.length === 1" v-model="kind" :options="KINDS" label="Export as" />
    <template v-if="kind === 'save'">
      <UiField label="Save file or folder" :hint>
        <UiPathInput v-model="paths.save" kind="save" title="Export the preset to" />
      </UiField>
      <UiCheckbox v-model="isFresh" hint="Without it, ids and times stay as they were stripped."
        >Give it a fresh identity and the present time</UiCheckbox
      >
    </template>
    <template v-else>
      <UiField
        label="ZIP file"
        hint="A name alone goes into the project folder. A pack that is already there is replaced."
      >
        <UiPathInput v-model="paths.pack" kind="save" title="Write the pack to" :extensions="['zip']" />
      </UiField>
      <UiCheckbox v-model="withNotes" hint="Without it, the team's notes stay in this project."
        >Include the notes</UiCheckbox
      >
    </template>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :icon="FileOutput" :busy="isBusy" :disabled="!out"
        >Export</UiButton
      >
    </template>
  </UiDialog>
</template>
