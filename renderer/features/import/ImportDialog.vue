<script setup lang="ts">
import { messageOf } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { countOf, shareOf } from '#shared/base/wording'
import { countSeverities } from '#shared/findings/finding'
import type { CaptureResult } from '#shared/operations/capture/report'
import { FileDown, LoaderCircle } from '@lucide/vue'
import { computed, onUnmounted, shallowReactive, useTemplateRef } from 'vue'
import { api } from '../../host/api'
import { readBase64 } from '../../host/read-base64'
import { useLibrary } from '../../stores/library'
import { singleFlight } from '../../stores/single-flight'
import { useDialog } from '../../ui/dialogs'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiProgress from '../../ui/UiProgress.vue'
import { useLibraryRows } from '../library/rows'
import ProblemCounts from '../problems/ProblemCounts.vue'

interface Row {
  file: File
  result?: CaptureResult
  refusal?: string
}

const { files = [] } = defineProps<{ files?: File[] }>()
const { close } = useDialog()
const library = useLibrary()
const input = useTemplateRef('input')

const rows = shallowReactive<Row[]>([])
const waiting = computed(() => rows.filter(({ result, refusal }) => !result && !refusal))
const imported = computed(() => rows.flatMap(({ result }) => result?.name ?? []))
let isOpen = true

async function importFile(file: File): Promise<CaptureResult> {
  if (file.size > MAX_SAVE_BYTES) throw tooLarge('The file', MAX_SAVE_BYTES)
  return api.importSave({ fileName: file.name, base64: await readBase64(file) })
}

// One at a time, so that two files cannot pick the same free name.
const work = singleFlight(async () => {
  for (const row of waiting.value) {
    if (!isOpen) return
    await importFile(row.file).then(
      (result) => (row.result = result),
      (error: unknown) => (row.refusal = messageOf(error)),
    )
  }
})

function add(added: Iterable<File> | null | undefined): Promise<void> {
  for (const file of added ?? []) {
    const refused = rows.findIndex((row) => row.refusal && row.file.name === file.name)
    if (refused >= 0) rows.splice(refused, 1)
    rows.push(shallowReactive({ file }))
  }
  // A picker that still holds a file does not report that it was chosen again.
  if (input.value) input.value.value = ''
  return work()
}

void add(files)
onUnmounted(async () => {
  isOpen = false
  await work()
  if (imported.value.length === 0) return
  await library.refresh(imported.value)
  useLibraryRows().clearFilter()
  library.selection = imported.value
})
</script>

<template>
  <UiDialog
    title="Import save files"
    description="Each becomes a new dev-only preset with its identity stripped."
  >
    <div class="files" @dragover.prevent @drop.prevent="add($event.dataTransfer?.files)">
      <UiEmpty v-if="rows.length === 0" :icon="FileDown" title="Drop save files here" />
      <ul v-else aria-label="Results" tabindex="0">
        <li v-for="({ file, result, refusal }, index) in rows" :key="index" class="row">
          <SeverityIcon v-if="result || refusal" :severity="result ? 'success' : 'error'" :size="16" />
          <LoaderCircle v-else :size="16" class="spin muted" />
          <div class="grow">
            <p class="truncate">{{ file.name }}</p>
            <p class="muted small">
              {{
                result
                  ? `Imported as ${result.name}, with ${countOf(result.stripped.length, 'value')} stripped`
                  : (refusal ?? 'Waiting')
              }}
            </p>
          </div>
          <ProblemCounts v-if="result" :counts="countSeverities(result.findings)" />
        </li>
      </ul>
    </div>
    <input ref="input" type="file" multiple hidden @change="add(input?.files)" />
    <template #footer>
      <UiProgress
        v-if="waiting.length > 0"
        class="grow"
        label="Importing"
        :done="rows.length - waiting.length"
        :total="rows.length"
      />
      <p v-else-if="rows.length > 0" class="grow muted" role="status">
        {{ shareOf(imported.length, rows.length, 'file') }} imported
      </p>
      <UiButton v-if="rows.length === 0" @click="close()">Cancel</UiButton>
      <UiButton :variant="rows.length > 0 ? 'default' : 'primary'" autofocus @click="input?.click()"
        >Choose files…</UiButton
      >
      <UiButton v-if="rows.length > 0" variant="primary" @click="close()">{{
        waiting.length > 0 ? 'Stop' : 'Done'
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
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
