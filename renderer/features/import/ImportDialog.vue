<script setup lang="ts">
import { countOf, shareOf } from '#shared/base/wording'
import { countSeverities, hasFailures } from '#shared/findings/finding'
import { describeOutcome, type ImportOutcome } from '#shared/operations/import/report'
import { stripRuleLabel } from '#shared/strip/report'
import { CircleMinus, File, FileDown, LoaderCircle } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiLongList from '../../ui/UiLongList.vue'
import UiProgress from '../../ui/UiProgress.vue'
import ProblemCounts from '../problems/ProblemCounts.vue'
import { chosenFiles, droppedFiles, type PickedFile } from './picked-files'
import { useImport } from './use-import'

const MAX_WAITING_SHOWN = 20

const { files = [] } = defineProps<{ files?: PickedFile[] }>()
const { close } = useDialog()
const fileInput = useTemplateRef('fileInput')
const folderInput = useTemplateRef('folderInput')

const optional = useProject().game?.settings.strip.filter((rule) => rule.optional) ?? []
const strip = ref<string[]>([])
const { waiting, outcomes, imported, add, run } = useImport(strip)
/** Files that were dropped on the window wait until the optional rules have been seen. */
const isHeld = ref(files.length > 0 && optional.length > 0)
const isEmpty = computed(() => outcomes.value.length + waiting.value.length === 0)
const isRunning = computed(() => waiting.value.length > 0 && !isHeld.value)
const tried = computed(() => outcomes.value.filter(({ status }) => status !== 'skipped').length)
const worstFirst = computed(() => [...outcomes.value].sort((a, b) => troubleOf(b) - troubleOf(a)))

function troubleOf(outcome: ImportOutcome): number {
  if (outcome.status === 'failed') return 2
  return Number(outcome.status === 'imported' && hasFailures(outcome.findings))
}

function take(picked: readonly PickedFile[]): void {
  add(picked)
  if (!isHeld.value) void run()
}

function takeChosen({ target }: Event): void {
  const input = target as HTMLInputElement
  take(chosenFiles(input.files))
  // A picker that still holds a file does not report that it was chosen again.
  input.value = ''
}

function start(): Promise<void> {
  isHeld.value = false
  return run()
}

function tick(id: string, isTicked: boolean): void {
  strip.value = isTicked ? [...strip.value, id] : strip.value.filter((other) => other !== id)
}

take(files)
</script>

<template>
  <UiDialog
    title="Import saves and packs"
    description="A save becomes a new dev-only preset. A packed or cooked preset keeps its card. Identity is stripped, and no preset is overwritten."
  >
    <section v-if="optional.length > 0" aria-label="Optional rules">
      <h3 class="section-title">
        {{ outcomes.length > 0 && !isRunning ? 'Also strip from further files' : 'Also strip' }}
      </h3>
      <div class="rules row">
        <UiCheckbox
          v-for="rule in optional"
          :key="rule.id"
          :model-value="strip.includes(rule.id)"
          :label="stripRuleLabel(rule)"
          :data-tooltip="rule.reason"
          @update:model-value="tick(rule.id, $event)"
        />
      </div>
    </section>
    <div class="files" @dragover.prevent @drop.prevent="droppedFiles($event.dataTransfer).then(take)">
      <UiEmpty v-if="isEmpty" :icon="FileDown" title="Drop saves, packs, ZIPs or folders here" />
      <UiLongList v-else v-slot="{ shown }" :items="worstFirst" aria-label="Results" tabindex="0">
        <li v-for="(outcome, index) in shown" :key="index" class="row">
          <CircleMinus v-if="outcome.status === 'skipped'" :size="16" class="muted" />
          <SeverityIcon v-else :severity="outcome.status === 'imported' ? 'success' : 'error'" :size="16" />
          <div class="grow">
            <p>{{ outcome.file }}</p>
            <p class="muted small">{{ describeOutcome(outcome) }}</p>
            <p v-for="note in 'notes' in outcome ? outcome.notes : []" :key="note" class="muted small">
              {{ note }}
            </p>
          </div>
          <ProblemCounts v-if="outcome.status === 'imported'" :counts="countSeverities(outcome.findings)" />
        </li>
        <li
          v-for="({ path }, index) in waiting.slice(0, MAX_WAITING_SHOWN)"
          :key="`waiting ${index}`"
          class="row"
        >
          <span v-if="isRunning && index === 0" class="spin muted"><LoaderCircle :size="16" /></span>
          <File v-else :size="16" class="muted" />
          <p class="grow">{{ path }}</p>
        </li>
      </UiLongList>
    </div>
    <input ref="fileInput" type="file" multiple hidden @change="takeChosen" />
    <input ref="folderInput" type="file" webkitdirectory hidden @change="takeChosen" />
    <template #footer>
      <UiProgress
        v-if="isRunning"
        class="grow"
        label="Importing"
        :done="outcomes.length"
        :total="outcomes.length + waiting.length"
      />
      <p v-else-if="isHeld" class="grow muted">{{ countOf(waiting.length, 'file') }} to import</p>
      <p v-else-if="outcomes.length > 0" class="grow muted" role="status">
        {{ shareOf(imported.length, tried, 'file') }} imported
      </p>
      <UiButton v-if="isEmpty || isHeld" @click="close()">Cancel</UiButton>
      <UiButton v-if="isHeld" variant="primary" :icon="FileDown" autofocus @click="start">Import</UiButton>
      <template v-else>
        <UiButton @click="folderInput?.click()">Choose a folder…</UiButton>
        <UiButton :variant="isEmpty ? 'primary' : 'default'" autofocus @click="fileInput?.click()"
          >Choose files…</UiButton
        >
        <UiButton v-if="!isEmpty" variant="primary" @click="close()">{{
          isRunning ? 'Stop' : 'Done'
        }}</UiButton>
      </template>
    </template>
  </UiDialog>
</template>

<style scoped>
.rules {
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-4);
  max-height: 96px;
  margin-top: var(--space-2);
  overflow-y: auto;
}
.files {
  display: grid;
  min-height: 180px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--bg);
}
ul {
  max-height: 360px;
  overflow-y: auto;
}
li {
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  overflow-wrap: anywhere;
}
li + li {
  border-top: 1px solid var(--border);
}
</style>
