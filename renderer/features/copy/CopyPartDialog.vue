<script setup lang="ts">
import { countOf, listOf, shareOf } from '#shared/base/wording'
import type { GameModel } from '#shared/formats/project/game-model'
import { partsOf } from '#shared/views/copy/parts'
import { ClipboardCopy } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { api } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import { usePreview } from '../../ui/use-preview'
import BulkOutcomes from '../bulk/BulkOutcomes.vue'
import { presetOption } from '../library/preset-words'

const { game, names } = defineProps<{ game: GameModel; names: string[] }>()
const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()

const parts = partsOf(game)
const sources = library.names.filter((name) => names.length > 1 || name !== names[0]).map(presetOption)
const from = ref<string>()
const ticked = reactive<Record<string, boolean>>({})
const chosen = computed(() => parts.filter(({ name }) => ticked[name]))

const { result, failure, isCurrent, isApplying, apply } = usePreview(
  () =>
    from.value === undefined || chosen.value.length === 0
      ? undefined
      : { from: from.value, names, parts: chosen.value.map(({ name }) => name) },
  api.copyParts,
)
const changing = computed(
  () => result.value?.presets.filter(({ status }) => status === 'changed').length ?? 0,
)

async function run(): Promise<void> {
  const copied = await apply()
  if (!copied) return
  const changed = copied.presets.filter(({ status }) => status === 'changed').length
  const failed = copied.presets.filter(({ status }) => status === 'failed').map(({ name }) => name)
  const titles = listOf(chosen.value.map(({ title }) => title))
  const failures = failed.length > 0 ? ` ${listOf(failed)} could not be changed.` : ''
  if (changed === 0) return void (result.value = copied)
  close()
  await library.announce(`Copied ${titles} into ${countOf(changed, 'preset')}.${failures}`, copied)
}
</script>

<template>
  <UiDialog
    title="Copy from another preset"
    :description="`Replaces parts of ${listOf(
      names.map((name) => documents.titleOf(name)),
      'and',
      3,
    )}.`"
    size="large"
    :busy="isApplying"
    @submit="run"
  >
    <UiField label="From"><UiCombobox v-model="from" :options="sources" /></UiField>
    <div class="parts" role="group" aria-label="Parts">
      <UiCheckbox v-for="{ name, title } in parts" :key="name" v-model="ticked[name]">{{ title }}</UiCheckbox>
    </div>
    <UiNotice v-if="failure" tone="danger">{{ failure.message }}</UiNotice>
    <div class="outcomes stack" tabindex="0" role="group" aria-label="Outcome for each preset">
      <BulkOutcomes
        v-if="result"
        :outcomes="result.presets"
        is-preview
        :max-changes="names.length > 1 ? 4 : 100"
      />
      <UiEmpty v-else :icon="ClipboardCopy" title="Choose a preset and its parts"
        >You see what would change before anything is written. To copy into several presets, select them in
        the library first.</UiEmpty
      >
    </div>
    <template #footer>
      <span class="grow muted" role="status">{{
        result && `${shareOf(changing, result.presets.length, 'preset')} would change`
      }}</span>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="isApplying" :disabled="!isCurrent || changing === 0"
        >Copy</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.parts {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
}
.outcomes {
  flex: 0 1 auto;
  height: 300px;
  min-height: 120px;
  border-top: 1px solid var(--border);
  overflow-y: auto;
}
</style>
