<script setup lang="ts">
import { computed } from 'vue'
import type { Change } from '#shared/diff/change'

const MAX_LINES = 12

const { changes } = defineProps<{ changes: readonly Change[] }>()

// "Head: Iron Sallet → Ashen Greathelm" sums up the items that came and went with it.
const ordered = computed(() =>
  [...changes].sort((a, b) => Number(b.kind === 'changed') - Number(a.kind === 'changed')),
)
</script>

<template>
  <span
    v-for="({ message, lost }, index) in ordered.slice(0, MAX_LINES)"
    :key="index"
    class="line"
    :class="{ lost, 'muted small': index > 0 }"
  >
    {{ message }}
  </span>
  <span v-if="changes.length > MAX_LINES" class="line muted small"
    >and {{ changes.length - MAX_LINES }} more</span
  >
</template>

<style scoped>
.line {
  display: block;
  overflow-wrap: anywhere;
}
.lost {
  color: var(--danger);
  font-weight: 600;
}
</style>
