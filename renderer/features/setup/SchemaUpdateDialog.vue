<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { SchemaChange } from '#shared/setup/schema-update/report'
import { CircleCheck, RefreshCw } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import type { Tone } from '../../ui/types'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiChip from '../../ui/UiChip.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiNotice from '../../ui/UiNotice.vue'
import SaveFiles from './SaveFiles.vue'
import { usePreview } from './use-preview'

const KINDS: Record<SchemaChange['kind'], { label: string; tone: Tone }> = {
  renamed: { label: 'Renamed', tone: 'accent' },
  added: { label: 'Added', tone: 'success' },
  removed: { label: 'Removed', tone: 'danger' },
  widened: { label: 'Loosened', tone: 'warning' },
  'strip-rule': { label: 'Strip rule', tone: 'info' },
  version: { label: 'Version', tone: 'info' },
}

const { close } = useDialog()
const form = reactive({
  from: [] as string[],
  notRenamed: [] as string[],
  prune: false,
  renameInPresets: true,
})
const { result, failure, isCurrent, isApplying, apply } = usePreview(
  () => (form.from.length > 0 ? form : undefined),
  api.updateSchema,
)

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
    <template v-if="result">
      <table v-if="result.changes.length > 0" class="table" aria-label="Changes">
        <tbody>
          <tr v-for="({ kind, path, message }, index) in result.changes" :key="index">
            <td class="narrow">
              <UiBadge :tone="KINDS[kind].tone">{{ KINDS[kind].label }}</UiBadge>
            </td>
            <td class="message">{{ message }}</td>
            <td class="narrow">
              <UiButton v-if="kind === 'renamed'" small @click="form.notRenamed.push(path)"
                >Not a rename</UiButton
              >
            </td>
          </tr>
        </tbody>
      </table>
      <UiEmpty v-else :icon="CircleCheck" title="The schema already describes these saves" />
      <div v-if="form.notRenamed.length > 0" class="row">
        <span class="muted">Not renamed:</span>
        <UiChip
          v-for="(path, index) in form.notRenamed"
          :key="path"
          :label="path"
          @remove="form.notRenamed.splice(index, 1)"
        />
      </div>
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
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="isApplying"
        :disabled="!isCurrent || !result?.changes.length"
        >Update</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.narrow {
  width: 0;
  white-space: nowrap;
}
.message {
  overflow-wrap: anywhere;
}
</style>
