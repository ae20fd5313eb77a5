<script setup lang="ts">
import { countOf, humanize, withSeparators } from '#shared/base/wording'
import { idQuery, type CoverageReport } from '#shared/operations/find/results'
import { BookOpen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useProject } from '../../stores/project'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiShowMore from '../../ui/UiShowMore.vue'

const PAGE = 300

const { report } = defineProps<{ report: CoverageReport }>()
const emit = defineEmits<{ find: [query: string] }>()
const chosen = defineModel<string>()
const project = useProject()

const limit = ref(PAGE)
watch(chosen, () => (limit.value = PAGE))
const shown = computed(() => report.tables.find(({ table }) => table === chosen.value) ?? report.tables[0])
const nameOf = (id: string | number): string =>
  project.game?.catalog.nameOf(shown.value?.table ?? '', id) ?? ''
</script>

<template>
  <div v-if="shown" class="coverage">
    <nav aria-label="Tables">
      <button
        v-for="{ table, covered, uncovered } in report.tables"
        :key="table"
        type="button"
        class="row"
        :aria-current="table === shown.table"
        @click="chosen = table"
      >
        <span class="grow truncate">{{ humanize(table) }}</span>
        <span class="muted small"
          >{{ withSeparators(covered.length) }} of
          {{ withSeparators(covered.length + uncovered.length) }}</span
        >
      </button>
    </nav>
    <div class="stack entries" tabindex="0" role="group" :aria-label="humanize(shown.table)">
      <strong>In no preset</strong>
      <ul v-if="shown.uncovered.length > 0" aria-label="In no preset">
        <li v-for="id in shown.uncovered.slice(0, limit)" :key="id" class="entry missing" :data-tooltip="id">
          {{ nameOf(id) }}
        </li>
      </ul>
      <p v-else class="muted">Nothing: every entry is held.</p>
      <strong v-if="shown.covered.length > 0">Held</strong>
      <ul aria-label="Held">
        <li v-for="id in shown.covered.slice(0, limit)" :key="id">
          <button
            type="button"
            class="entry"
            :data-tooltip="`Find the ${countOf(shown.presets[id] ?? 0, 'preset')} with ${id}`"
            @click="emit('find', idQuery(shown.table, id))"
          >
            {{ nameOf(id) }} <span class="muted small">· {{ shown.presets[id] }}</span>
          </button>
        </li>
      </ul>
      <UiShowMore
        v-model="limit"
        :total="Math.max(shown.covered.length, shown.uncovered.length)"
        :step="PAGE"
      />
    </div>
  </div>
  <UiEmpty v-else :icon="BookOpen" title="No catalog table is bound to the save">
    Import the game's items, quests or places into the catalog to see which of them no preset holds.
  </UiEmpty>
</template>

<style scoped>
.coverage {
  display: grid;
  grid-template: minmax(0, 1fr) / 200px minmax(0, 1fr);
  flex: 1;
  gap: var(--space-4);
  min-height: 0;
}
nav,
.entries {
  overflow-y: auto;
}
nav button {
  width: 100%;
  padding: var(--space-2);
  border-radius: var(--radius);
  text-align: left;
}
nav button:hover,
.entry {
  background: var(--hover);
}
nav button[aria-current='true'],
button.entry:hover {
  background: var(--accent-soft);
}
ul {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
.entry {
  padding: 2px var(--space-2);
  border: 1px solid transparent;
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
.missing {
  border: 1px dashed var(--border-strong);
  background: none;
}
</style>
