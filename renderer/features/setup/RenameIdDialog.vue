<script setup lang="ts">
import { entryName } from '#shared/formats/project/catalog'
import type { GameModel } from '#shared/formats/project/game-model'
import type { RenameIdOptions } from '#shared/setup/rename-id/report'
import { TextCursorInput } from '@lucide/vue'
import { computed, reactive } from 'vue'
import { api } from '../../host/api'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { usePreview } from '../../ui/use-preview'
import RenameEffects from './RenameEffects.vue'

interface Choice {
  table: string
  id: string
}

/** With `unknown`, presets hold an id that the catalog lacks, and the new one is picked from its table. */
const { game, unknown } = defineProps<{ game: GameModel; unknown?: Choice }>()
const { close } = useDialog()
const { catalog } = game

const options = (unknown ? [unknown.table] : catalog.tableNames).flatMap((table) =>
  catalog.entries(table).map((entry) => ({
    value: JSON.stringify({ table, id: String(entry.id) }),
    label: entryName(entry),
    hint: `${entry.id} · ${table}`,
  })),
)
const form = reactive({ picked: undefined as string | undefined, typed: '', merge: false })
const picked = computed(() => (form.picked ? (JSON.parse(form.picked) as Choice) : undefined))
const isTaken = computed(() => {
  const table = catalog.table(picked.value?.table ?? '')
  const other = unknown ? undefined : table.own(form.typed.trim())
  return other !== undefined && other !== table.own(picked.value?.id)
})

function request(): RenameIdOptions | undefined {
  if (!picked.value) return undefined
  const { table, id } = picked.value
  if (unknown) return { table, from: unknown.id, to: id }
  const to = form.typed.trim()
  return to && (form.merge || !isTaken.value) ? { table, from: id, to, merge: form.merge } : undefined
}
const { result, failure, isCurrent, isApplying, apply } = usePreview(request, api.renameId)

async function run(): Promise<void> {
  const renamed = await apply()
  if (!renamed) return
  close()
  await useLibrary().announce(`Renamed ${renamed.from} to ${renamed.to}.`, renamed)
}
</script>

<template>
  <UiDialog
    title="Rename a catalog id"
    description="Changes it in the catalog and in every preset that is not locked. A redirect keeps the others valid."
    size="large"
    :busy="isApplying"
    @submit="run"
  >
    <div v-if="unknown" class="ids">
      <UiField label="Old id"><UiInput :model-value="unknown.id" readonly /></UiField>
      <UiField label="What it is now" :hint="picked?.id"
        ><UiCombobox v-model="form.picked" :options
      /></UiField>
    </div>
    <div v-else class="ids">
      <UiField label="Entry" :hint="picked && `Its id is ${picked.id}.`"
        ><UiCombobox v-model="form.picked" :options
      /></UiField>
      <UiField label="New id"><UiInput v-model="form.typed" spellcheck="false" /></UiField>
    </div>
    <UiCheckbox v-if="isTaken" v-model="form.merge"
      >The table has that id already. Merge the two entries</UiCheckbox
    >
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div class="outcomes stack" tabindex="0" role="group" aria-label="Outcome for each preset">
      <RenameEffects v-if="result" :effects="result" />
      <UiEmpty v-else :icon="TextCursorInput" title="Give both ids to see what would change" />
    </div>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isApplying" :disabled="!isCurrent">Rename</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.ids {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: var(--space-4);
}
.outcomes {
  flex: 0 1 auto;
  height: 280px;
  min-height: 120px;
  overflow-y: auto;
}
</style>
