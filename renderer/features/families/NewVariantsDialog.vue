<script setup lang="ts">
import { MAX_MATRIX_SIZE } from '#shared/base/limits'
import { countOf } from '#shared/base/wording'
import { suggestName } from '#shared/formats/preset/name'
import type { Axis } from '#shared/operations/families/matrix'
import { Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { usePreview } from '../../ui/use-preview'
import NameField from '../library/NameField.vue'
import { useLibraryRows } from '../library/rows'
import AxisFields from './AxisFields.vue'

const { from } = defineProps<{ from: string }>()
const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()
const project = useProject()

const name = ref(suggestName(`${from}_Variant`, library.names))
const stem = ref(from)
const rows = ref<{ id: number; axis: Axis }[]>([])
let lastId = 0
const isMatrix = computed(() => rows.value.length > 0)

const { result, failure, isCurrent, isApplying, apply } = usePreview(() => {
  const axes = rows.value.map(({ axis }) => axis)
  const isComplete = axes.every(({ path, values }) => path && values.trim())
  return isComplete ? { from, name: isMatrix.value ? stem.value : name.value, axes } : undefined
}, api.createVariants)
const fresh = computed(() => result.value?.presets.filter(({ status }) => status === 'changed') ?? [])

async function create(): Promise<void> {
  const made = await apply()
  if (!made) return
  close()
  const names = made.presets.flatMap((one) => (one.status === 'changed' ? one.name : []))
  await library.announce(`Made ${countOf(names.length, 'variant')} of ${documents.titleOf(from)}.`, made)
  useLibraryRows().clearFilter()
  if (!isMatrix.value) await documents.open(name.value)
}
</script>

<template>
  <UiDialog
    :title="`New variants of ${documents.titleOf(from)}`"
    description="A variant is a whole preset that can take its base's later changes and keep its own."
    :size="isMatrix ? 'large' : 'medium'"
    :busy="isApplying"
    @submit="create"
  >
    <NameField
      v-if="isMatrix"
      v-model="stem"
      label="Names start with"
      hint="A variant's values are added to this, to make its name."
    />
    <NameField v-else v-model="name" label="Name" />
    <template v-if="project.game">
      <AxisFields
        v-for="(row, index) in rows"
        :key="row.id"
        v-model="row.axis"
        :game="project.game"
        @remove="rows.splice(index, 1)"
      />
    </template>
    <div class="row">
      <UiButton small :icon="Plus" @click="rows.push({ id: ++lastId, axis: { path: '', values: '' } })"
        >Vary a field</UiButton
      >
      <span class="muted small"
        >Makes one variant for each combination of values, up to {{ MAX_MATRIX_SIZE }}.</span
      >
    </div>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div v-else-if="isMatrix && result" class="preview" tabindex="0" role="group" aria-label="Preview">
      <table class="table wrapping">
        <thead>
          <tr>
            <th>Display name</th>
            <th>Name</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="preset in result.presets" :key="preset.name">
            <td>
              {{ preset.displayName }}
              <UiBadge v-if="preset.status === 'unchanged'">Already there</UiBadge>
              <p v-for="warning in preset.warnings" :key="warning" class="warning small">{{ warning }}</p>
            </td>
            <td class="muted">{{ preset.name }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton
        type="submit"
        variant="primary"
        :busy="isApplying"
        :disabled="!isCurrent || fresh.length === 0"
        >{{ isMatrix && isCurrent ? `Create ${countOf(fresh.length, 'variant')}` : 'Create' }}</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.preview {
  flex: 0 1 auto;
  max-height: 260px;
  min-height: 80px;
  overflow-y: auto;
}
.warning {
  color: var(--warning);
}
</style>
