<script setup lang="ts">
import { computed } from 'vue'
import UiChip from '../../ui/UiChip.vue'
import { AVAILABILITY_LOOKS } from './availability'
import { SORTS, useLibraryRows } from './rows'

const rows = useLibraryRows()
const { filter } = rows

const chips = computed(() => {
  const labels = {
    availability: filter.availability && AVAILABILITY_LOOKS[filter.availability].label,
    classTag: rows.classOf(filter),
    label: filter.label,
    hasProblems: filter.hasProblems && 'With problems',
  }
  return Object.entries(labels).flatMap(([key, label]) => (label ? [{ key, label }] : []))
})
</script>

<template>
  <div v-if="chips.length > 0 || rows.sort !== 'menu'" class="chips">
    <UiChip
      v-for="{ key, label } in chips"
      :key
      :label
      @remove="Object.assign(filter, { [key]: undefined })"
    />
    <UiChip
      v-if="rows.sort !== 'menu'"
      :label="`Sorted by ${SORTS[rows.sort].toLowerCase()}`"
      @remove="rows.sort = 'menu'"
    />
  </div>
</template>

<style scoped>
.chips {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  padding: 0 var(--space-2) var(--space-2);
}
</style>
