<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { groupBy } from '#shared/base/group-by'
import { fromPointer } from '#shared/json/pointer'
import type { SchemaChange } from '#shared/setup/schema-update/report'
import { CircleCheck, RefreshCw } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import type { Option, Tone } from '../../ui/types'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiChip from '../../ui/UiChip.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSelect from '../../ui/UiSelect.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import { usePreview } from '../../ui/use-preview'
import SaveFiles from './SaveFiles.vue'

const KINDS: Record<SchemaChange['kind'], { label: string; tone: Tone }> = {
  renamed: { label: 'Renamed', tone: 'accent' },
  added: { label: 'Added', tone: 'success' },
  removed: { label: 'Removed', tone: 'danger' },
  widened: { label: 'Loosened', tone: 'warning' },
  'strip-rule': { label: 'Strip rule', tone: 'info' },
  version: { label: 'Version', tone: 'info' },
}

const ROWS_PER_PAGE = 100

const { close } = useDialog()
const form = reactive({
  from: [] as string[],
  renamed: {} as Record<string, string>,
  notRenamed: [] as string[],
  prune: false,
  renameInPresets: true,
})
const { result, failure, isCurrent, isApplying, apply } = usePreview(
  () => (form.from.length > 0 ? form : undefined),
  api.updateSchema,
)

watch(
  () => form.from.join(),
  () => Object.assign(form, { renamed: {}, notRenamed: [] }),
)

const shownRows = ref(ROWS_PER_PAGE)
const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/'))
const nameOf = (path: string): string => fromPointer(path).at(-1) ?? ''
const absent = computed(() => groupBy(result.value?.absent ?? [], parentOf))

/** The fields beside a new one that are gone, any of which the user may declare to be its old name. */
function oldNames({ kind, path }: SchemaChange): Option<string>[] {
  const paths = kind === 'added' ? (absent.value.get(parentOf(path)) ?? []) : []
  return paths.slice(0, ROWS_PER_PAGE).map((value) => ({ value, label: `Was ${nameOf(value)}` }))
}

/** Without a `name`, the field was not renamed. */
function answer(path: string, name?: string): void {
  forget(path)
  if (name === undefined) form.notRenamed.push(path)
  else form.renamed[path] = name
}

function forget(path: string): void {
  form.notRenamed = form.notRenamed.filter((other) => other !== path)
  form.renamed = Object.fromEntries(Object.entries(form.renamed).filter(([other]) => other !== path))
}

const answers = computed(() => [
  ...Object.entries(form.renamed).map(([path, name]) => ({ path, label: `${nameOf(path)} is now ${name}` })),
  ...form.notRenamed.map((path) => ({ path, label: `${nameOf(path)} was not renamed` })),
])

const has = (kind: SchemaChange['kind']): boolean =>
  result.value?.changes.some((change) => change.kind === kind) ?? false
const changedPresets = computed(
  () => result.value?.presets.filter(({ status }) => status === 'changed') ?? [],
)
const leftPresets = computed(() => result.value?.presets.filter(({ status }) => status !== 'changed') ?? [])

async function update(): Promise<void> {
  const updated = await apply()
  if (!updated) return
  close()
  await useLibrary().announce(`Made ${countOf(updated.changes.length, 'change')} to the schema.`, updated)
}
</script>

<template>
  <UiDialog
    title="Update the schema"
    description="Brings the schema in line with real saves. Rules and views follow renamed fields."
    size="large"
    :busy="isApplying"
    @submit="update"
  >
    <SaveFiles v-model="form.from">Saves of the build that the schema should describe.</SaveFiles>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div v-if="answers.length > 0" class="row answers">
      <span class="muted">You said:</span>
      <UiChip v-for="{ path, label } in answers" :key="path" :label @remove="forget(path)" />
    </div>
    <template v-if="result">
      <UiNotice
        v-for="{ path, question, choices } in result.questions.slice(0, shownRows)"
        :key="path"
        tone="warning"
      >
        <div role="group" :aria-label="question" class="question">
          <p class="message">{{ question }}</p>
          <div class="row answers">
            <UiButton v-for="name in choices" :key="name" small @click="answer(path, name)"
              >Now {{ name }}</UiButton
            >
            <UiButton small @click="answer(path)">Not a rename</UiButton>
          </div>
        </div>
      </UiNotice>
      <table v-if="result.changes.length > 0" class="table" aria-label="Changes">
        <tbody>
          <tr v-for="change in result.changes.slice(0, shownRows)" :key="change.message">
            <td class="narrow">
              <UiBadge :tone="KINDS[change.kind].tone">{{ KINDS[change.kind].label }}</UiBadge>
            </td>
            <td class="message">{{ change.message }}</td>
            <td class="narrow">
              <UiButton v-if="change.kind === 'renamed'" small @click="answer(change.path)"
                >Not a rename</UiButton
              >
              <UiSelect
                v-else-if="oldNames(change).length > 0"
                model-value=""
                :options="[{ value: '', label: 'A new field' }, ...oldNames(change)]"
                :aria-label="`Old name of ${change.path}`"
                class="old-name"
                @update:model-value="$event && answer($event, nameOf(change.path))"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <UiEmpty v-else :icon="CircleCheck" title="The schema already describes these saves" />
      <UiShowMore v-model="shownRows" :total="result.changes.length" :step="ROWS_PER_PAGE" />
      <UiCheckbox v-if="has('renamed') && !has('version')" v-model="form.renameInPresets">
        Rename the fields in the presets too{{ form.renameInPresets ? ` (${changedPresets.length})` : '' }}
      </UiCheckbox>
      <UiCheckbox v-model="form.prune">Remove the fields that these saves do not have</UiCheckbox>
      <UiNotice v-for="{ name, error } in leftPresets" :key="name" tone="warning">
        {{ name }} keeps its old field names. {{ error?.message ?? 'It is locked.' }}
      </UiNotice>
      <UiNotice v-for="note in result.notes" :key="note" class="message">{{ note }}</UiNotice>
    </template>
    <UiEmpty
      v-else-if="!failure"
      :icon="RefreshCw"
      :title="form.from.length > 0 ? 'Comparing…' : 'Add a save to see what would change'"
    />
    <template #footer>
      <span v-if="result?.questions.length" class="muted grow"
        >Answer {{ countOf(result.questions.length, 'question') }} first.</span
      >
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="isApplying"
        :disabled="!isCurrent || !result?.changes.length || result.questions.length > 0"
        >Update</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.question {
  display: grid;
  gap: var(--space-2);
}
.answers {
  flex-wrap: wrap;
}
.old-name {
  width: 150px;
}
.message {
  overflow-wrap: anywhere;
}
</style>
