<script setup lang="ts">
import { countOf, listOf } from '#shared/base/wording'
import { languageName } from '#shared/formats/preset/locale'
import type { TranslationExport, TranslationImport } from '#shared/operations/cook/translation-reports'
import { FileInput, FileOutput } from '@lucide/vue'
import { computed, reactive, watch } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import { toastExport } from '../../ui/export-toast'
import { toast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import UiSelect from '../../ui/UiSelect.vue'
import { usePreview } from '../../ui/use-preview'
import BulkOutcomes from '../bulk/BulkOutcomes.vue'
import { useAudiences } from './audience'

const MODES = [
  { value: 'export', label: 'Export' },
  { value: 'import', label: 'Import' },
]
const FORMATS = [
  { value: 'csv', label: 'Spreadsheet (CSV)' },
  { value: 'po', label: 'Gettext (PO)' },
]

const { close } = useDialog()
const audiences = useAudiences()
const form = reactive({
  mode: 'export',
  format: 'csv',
  locale: '',
  build: '',
  out: 'translations.csv',
  file: '',
})
const isExport = computed(() => form.mode === 'export')
const needsLocale = computed(() => isExport.value && form.format === 'po')
const locales = computed(() => [
  ...(needsLocale.value ? [] : [{ value: '', label: isExport.value ? 'All' : 'All that the file has' }]),
  ...audiences.localeOptions,
])
const builds = computed(() => [
  { value: '', label: 'The whole library' },
  ...audiences.builds.map(({ name }) => ({ value: name, label: `The build ${name}` })),
])

watch(needsLocale, (needs) => (form.locale = needs ? form.locale || (audiences.locales[0] ?? '') : ''))
watch([() => form.locale, () => form.format], () => {
  form.out = form.out.replace(/[^\\/]*$/, `${form.locale || 'translations'}.${form.format}`)
})

const exporting = reactive(
  usePreview(
    () =>
      isExport.value && form.out.trim()
        ? { out: form.out.trim(), locale: form.locale || undefined, build: form.build || undefined }
        : undefined,
    (asked): Promise<TranslationExport> => api.exportTranslations(asked),
  ),
)
const importing = reactive(
  usePreview(
    () =>
      !isExport.value && form.file.trim()
        ? { file: form.file.trim(), locale: form.locale || undefined }
        : undefined,
    (asked): Promise<TranslationImport> => api.importTranslations(asked),
  ),
)
const active = computed(() => (isExport.value ? exporting : importing))
const notable = computed(() => importing.result?.presets.filter(({ status }) => status !== 'unchanged') ?? [])

async function exportFile(): Promise<void> {
  const path = (await exporting.apply())?.written[0]
  if (!path) return
  close()
  toastExport(path)
}

async function importFile(): Promise<void> {
  const result = await importing.apply()
  if (!result) return
  close()
  const changes = result.presets.flatMap(({ status, changes }) => (status === 'changed' ? changes : []))
  await useLibrary().announce(`Imported ${countOf(changes.length, 'translation')}.`, result)
  for (const { error } of result.presets) if (error) toast(error.message, { tone: 'warning' })
}
</script>

<template>
  <UiDialog
    title="Translations"
    description="Send the cards' names and descriptions to translators, and take their work back."
    :busy="active.isApplying"
    @submit="isExport ? exportFile() : importFile()"
  >
    <UiSegmented v-model="form.mode" :options="MODES" label="Direction" />
    <div class="options">
      <UiField v-if="isExport" label="Format"><UiSelect v-model="form.format" :options="FORMATS" /></UiField>
      <UiField label="Language"><UiSelect v-model="form.locale" :options="locales" /></UiField>
      <UiField v-if="isExport && builds.length > 1" label="Presets"
        ><UiSelect v-model="form.build" :options="builds"
      /></UiField>
    </div>
    <UiField
      v-if="isExport"
      label="File"
      hint="A name alone goes into the project folder. A file that is there is replaced."
    >
      <UiPathInput v-model="form.out" kind="save" title="Export the texts to" :extensions="[form.format]" />
    </UiField>
    <UiField v-else label="File" hint="A PO or CSV file that was exported here and filled in.">
      <UiPathInput
        v-model="form.file"
        kind="file"
        title="Choose the translations"
        :extensions="['po', 'csv']"
      />
    </UiField>
    <UiNotice v-if="active.failure" tone="danger">{{ active.failure.message }}</UiNotice>
    <p v-else-if="isExport && exporting.result" class="muted">
      {{ countOf(exporting.result.texts, 'text') }} for
      {{ listOf(exporting.result.locales.map(languageName)) }}:
      {{ countOf(exporting.result.missing, 'translation') }} missing, {{ exporting.result.stale }} to review.
    </p>
    <template v-else-if="!isExport && importing.result">
      <UiNotice v-for="note in importing.result.notes" :key="note" tone="warning">{{ note }}</UiNotice>
      <BulkOutcomes v-if="notable.length > 0" :outcomes="notable" is-preview />
      <p v-else class="muted">The file has nothing that the cards lack.</p>
    </template>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :icon="isExport ? FileOutput : FileInput"
        :busy="active.isApplying"
        :disabled="!active.isCurrent || (!isExport && notable.length === 0)"
        >{{ isExport ? 'Export' : 'Import' }}</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.options {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-3);
}
</style>
