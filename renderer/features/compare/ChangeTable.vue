<script setup lang="ts">
import { groupBy } from '#shared/base/group-by'
import type { Change } from '#shared/diff/change'
import { computed, ref } from 'vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiShowMore from '../../ui/UiShowMore.vue'

const PAGE = 300

/** `before` and `after` head the two columns of values. */
const { changes } = defineProps<{ changes: readonly Change[]; before: string; after: string }>()

const limit = ref(PAGE)
// Top-level fields share one section, or each row would get its own heading.
const sections = computed(() =>
  groupBy(changes.slice(0, limit.value), ({ section, place }) => (section === place ? 'General' : section)),
)
</script>

<template>
  <div>
    <table class="table" aria-label="Changes" tabindex="0">
      <thead>
        <tr>
          <th scope="col">What</th>
          <th scope="col">{{ before }}</th>
          <th scope="col">{{ after }}</th>
        </tr>
      </thead>
      <tbody v-for="[section, rows] in sections" :key="section">
        <tr>
          <th colspan="3" scope="rowgroup" class="section">{{ section }}</th>
        </tr>
        <tr v-for="(change, index) in rows" :key="index">
          <td>{{ change.place }} <UiBadge v-if="change.lost" tone="danger">Lost</UiBadge></td>
          <td :class="change.before === undefined ? 'muted' : 'old'">{{ change.before ?? '–' }}</td>
          <td :class="change.after === undefined || change.lost ? 'muted' : 'new'">
            {{ change.after ?? '–' }}
          </td>
        </tr>
      </tbody>
    </table>
    <UiShowMore v-model="limit" :total="changes.length" :step="PAGE" />
  </div>
</template>

<style scoped>
table {
  table-layout: fixed;
  overflow-wrap: anywhere;
}
thead th {
  position: sticky;
  top: calc(-1 * var(--space-1));
  background: var(--surface);
}
.table .section {
  padding-top: var(--space-3);
  color: var(--text);
  font-size: inherit;
  font-weight: 600;
}
td {
  vertical-align: top;
}
.old {
  background: var(--danger-soft);
}
.new {
  background: var(--success-soft);
}
</style>
