<script setup lang="ts">
import { countOf, shareOf, truncate } from '#shared/base/wording'
import { fromPointer } from '#shared/json/pointer'
import type { Hit } from '#shared/operations/find/results'
import { FileSearch, SearchX } from '@lucide/vue'
import { computed, ref } from 'vue'
import { api } from '../../host/api'
import { remembered } from '../../host/remembered'
import { useCommands } from '../../stores/commands'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiLongList from '../../ui/UiLongList.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSearch from '../../ui/UiSearch.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useRequest } from '../../ui/use-request'
import PresetIcon from '../library/PresetIcon.vue'
import CoverageTables from './CoverageTables.vue'

const MODES = [
  { value: 'search', label: 'Search' },
  { value: 'coverage', label: 'Coverage' },
]

const { start = 'search' } = defineProps<{ start?: 'search' | 'coverage' }>()
const { close } = useDialog()
const documents = useDocuments()
const library = useLibrary()
const commands = useCommands()

const query = remembered<string>('findQuery', '')
const asked = ref('')
const {
  result: found,
  failure,
  isPending,
  repeat,
} = useRequest(() => (asked.value ? api.findPresets({ query: asked.value }) : undefined))

const mode = ref<string>(start)
const hasCatalog = Boolean(useProject().game?.catalog.tableNames.length)
const table = ref<string>()
const coverage = useRequest(() => (mode.value === 'coverage' ? api.coverage() : undefined))
const report = computed(() => (mode.value === 'coverage' ? coverage.result.value : found.value))
const problem = computed(() => (mode.value === 'coverage' ? coverage.failure.value : failure.value))

function findHolders(idQuery: string): void {
  query.value = idQuery
  search()
}

function search(): void {
  mode.value = 'search'
  asked.value = query.value.trim()
  repeat()
}

async function goTo(name: string, hit?: Hit): Promise<void> {
  close()
  const preset = await documents.open(name)
  if (hit) preset?.reveal(fromPointer(hit.path ?? ''), hit.path === undefined ? 'card' : undefined)
}

function selectFound(): void {
  library.selection = found.value?.presets.map(({ name }) => name) ?? []
  close()
}

async function editFound(): Promise<void> {
  selectFound()
  await commands.run('bulkEdit')
}
</script>

<template>
  <UiDialog
    title="Find by content"
    description="Searches every preset as it is saved."
    size="large"
    @submit="search"
  >
    <div class="row">
      <UiSegmented v-if="hasCatalog" v-model="mode" :options="MODES" label="Show" />
      <UiSearch v-model="query" label="What a preset holds" />
      <UiButton type="submit" variant="primary" :busy="isPending && asked !== ''">Find</UiButton>
    </div>
    <div class="results stack">
      <UiNotice v-if="problem" tone="danger">{{ problem.message }}</UiNotice>
      <UiNotice v-for="{ name, error } in report?.unreadable" :key="name" tone="warning"
        >{{ name }} was not searched. {{ error.message }}</UiNotice
      >
      <template v-if="mode === 'coverage'">
        <CoverageTables
          v-if="coverage.result.value"
          v-model="table"
          :report="coverage.result.value"
          @find="findHolders"
        />
        <p v-else-if="!problem" class="muted">Reading every preset…</p>
      </template>
      <UiEmpty v-else-if="!found" :icon="FileSearch" title="Say what you are looking for">
        Name a thing and where or how it is, in the words that the editor shows. Join terms with
        <strong>and</strong>, <strong>or</strong>, <strong>not</strong> and brackets, and compare numbers with
        &gt;, &lt; or =. A query that starts with $ is JSONPath.
      </UiEmpty>
      <UiEmpty v-else-if="found.presets.length === 0" :icon="SearchX" title="No preset matches">
        <p v-for="(term, index) in found.terms" :key="index">
          “{{ term.text }}” holds for {{ countOf(term.presets, 'preset') }}.
        </p>
        <p v-if="found.terms.length > 0">
          To search the text of cards, start with <strong>name</strong>, <strong>description</strong> or
          <strong>notes</strong>.
        </p>
      </UiEmpty>
      <UiLongList v-else v-slot="{ shown }" :items="found.presets" aria-label="Found presets">
        <li v-for="{ name, displayName, hits, count } in shown" :key="name" class="found">
          <PresetIcon :name :size="32" />
          <div class="grow">
            <button type="button" @click="goTo(name)">
              <strong>{{ truncate(displayName) }}</strong> <span class="muted small">{{ name }}</span>
            </button>
            <div class="hits small">
              <button
                v-for="(hit, index) in hits"
                :key="index"
                type="button"
                class="hit"
                @click="goTo(name, hit)"
              >
                {{ hit.place }}
              </button>
              <span v-if="count > hits.length" class="muted">and {{ count - hits.length }} more</span>
            </div>
          </div>
        </li>
      </UiLongList>
    </div>
    <template #footer>
      <span class="grow muted" role="status">{{
        mode === 'coverage'
          ? report && `Searched ${countOf(report.searched, 'preset')}`
          : found && `Found ${shareOf(found.presets.length, found.searched, 'preset')}`
      }}</span>
      <UiButton @click="close()">Close</UiButton>
      <template v-if="mode === 'search'"
        ><UiButton :disabled="!found?.presets.length" @click="selectFound">Select in the library</UiButton>
        <UiButton :disabled="!found?.presets.length" @click="editFound">Bulk edit these…</UiButton></template
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.results {
  height: 380px;
  overflow-y: auto;
}
.found {
  display: flex;
  align-items: flex-start;
  gap: var(--space-3);
  padding: var(--space-2) 0;
  border-bottom: 1px solid var(--border);
  overflow-wrap: anywhere;
}
.hits {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-1);
  margin-top: var(--space-1);
}
.hit {
  padding: 2px var(--space-2);
  border-radius: var(--radius);
  background: var(--hover);
}
.hit:hover {
  background: var(--accent-soft);
}
</style>
