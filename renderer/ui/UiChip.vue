<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ label: string }>()
defineEmits<{ remove: [] }>()
</script>

<template>
  <span class="ui-chip small">
    <span class="truncate">{{ label }}</span>
    <button type="button" :aria-label="`Remove ${label}`" @click="$emit('remove')"><X :size="12" /></button>
  </span>
</template>

<style scoped>
.ui-chip {
  display: inline-flex;
  align-items: center;
  max-width: 100%;
  height: 20px;
  padding-left: var(--space-2);
  border-radius: 10px;
  background: var(--accent-soft);
  color: var(--accent-text);
}
button {
  display: grid;
  flex: none;
  place-items: center;
  width: 20px;
  height: 20px;
  border-radius: 10px;
}
button:hover {
  background: var(--hover);
}
</style>
