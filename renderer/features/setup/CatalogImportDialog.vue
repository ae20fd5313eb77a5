<script setup lang="ts">
import { countOf, listOf } from '#shared/base/wording'
import type { CatalogImportOptions, DecimalMark } from '#shared/setup/catalog-import'
import { FileInput } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import type { Option } from '../../ui/types'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSelect from '../../ui/UiSelect.vue'
import { usePreview } from '../../ui/use-preview'
import CatalogChanges from './CatalogChanges.vue'

const DECIMAL_MARKS: Option<DecimalMark | ''>[] = [
  { value: '', label: 'Detect' },
  { value: '.', label: '1,234.5' },
  { value: ',', label: '1.234,5' },
]

const { close } = useDialog()
const tables = Object.keys(useProject().game?.definition.catalog.tables ?? {})
const form = reactive({ file: '', table: '', id: '', decimal: '' as DecimalMark | '', replace: false })
const fields = ref<Record<string, string>>({})
/** Whether each offered rename is wanted, by its old id. */
const accepted = ref<Record<string, boolean>>({})

function request(): CatalogImportOptions | undefined {
  const { file, table, id, decimal, replace } = form
  const optional = {
    table: table.trim() || undefined,
    id: id.trim() || undefined,
    decimal: decimal || undefined,
  }
  const rename = Object.keys(accepted.value).filter((from) => accepted.value[from])
  return file.trim()
    ? { file: file.trim(), ...optional, byRoot: true, replace, rename, columns: fields.value }
    : undefined
}
const { result, failure, isCurrent, isApplying, apply } = usePreview(request, api.importCatalog)

// Keep the columns after a failed preview, since that is where the user corrects a wrong field.
const columns = ref<NonNullable<typeof result.value>['columns']>([])
watch(result, (found) => (columns.value = found?.columns ?? columns.value))
watch(
  () => form.file,
  () => ([fields.value, columns.value, form.id, accepted.value] = [{}, [], '', {}]),
)

const changeCount = computed(() => {
  const { tables = [], renames = [] } = result.value ?? {}
  const ids = tables.flatMap(({ added, updated, removed }) => [...added, ...updated, ...removed])
  return ids.length + renames.filter(({ isApplied }) => isApplied).length
})

async function run(): Promise<void> {
  const message = `Changed ${countOf(changeCount.value, 'catalog entry', 'catalog entries')}.`
  const imported = await apply()
  if (!imported) return
  close()
  await useLibrary().announce(message, imported)
}
</script>

<template>
  <UiDialog
    title="Import into the catalog"
    description="Reads an Unreal DataTable (CSV or JSON), a gameplay tag .ini file, or a spreadsheet saved as CSV."
    size="large"
    :busy="isApplying"
    @submit="run"
  >
    <UiField label="File"
      ><UiPathInput v-model="form.file" kind="file" title="Choose the file to import"
    /></UiField>
    <div class="options">
      <UiField label="Table">
        <UiInput
          v-model="form.table"
          list="catalog-tables"
          :placeholder="listOf(result?.tables.map(({ table }) => table) ?? []) || 'By the file'"
        />
      </UiField>
      <UiField label="Id column">
        <UiInput
          v-model="form.id"
          list="catalog-columns"
          :placeholder="columns.find(({ field }) => field === 'id')?.column ?? 'The row name'"
        />
      </UiField>
      <UiField label="Numbers"><UiSelect v-model="form.decimal" :options="DECIMAL_MARKS" /></UiField>
      <datalist id="catalog-tables"><option v-for="table in tables" :key="table" :value="table" /></datalist>
      <datalist id="catalog-columns">
        <option v-for="{ column } in columns" :key="column" :value="column" />
      </datalist>
    </div>
    <UiCheckbox v-model="form.replace">Remove the entries that the file does not have</UiCheckbox>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <CatalogChanges v-if="result" v-model="accepted" :changes="result" source="file" />
    <table v-if="columns.length > 0" class="table">
      <thead>
        <tr>
          <th>Column</th>
          <th>First value</th>
          <th class="field">Catalog field</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ column, field, example } in columns" :key="column">
          <td>{{ column }}</td>
          <td class="muted">{{ example }}</td>
          <td>
            <UiInput
              :model-value="Object.hasOwn(fields, column) ? fields[column] : field"
              :aria-label="`Field for ${column}`"
              :disabled="field === 'id'"
              placeholder="Left out"
              @update:model-value="fields = { ...fields, [column]: $event.trim() }"
            />
          </td>
        </tr>
      </tbody>
    </table>
    <UiEmpty v-else-if="!failure" :icon="FileInput" title="Choose a file to see what would change" />
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isApplying" :disabled="!isCurrent || changeCount === 0"
        >Import</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.options {
  display: grid;
  grid-template-columns: 2fr 2fr 1fr;
  gap: var(--space-4);
}
.field {
  width: 220px;
}
</style>
