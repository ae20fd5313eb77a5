<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; label: string; tooltip?: string; shortcut?: string; small?: boolean }>()
</script>

<template>
  <button
    type="button"
    class="ui-icon-button"
    :class="{ small }"
    :aria-label="label"
    :data-tooltip="(tooltip ?? label) + (shortcut ? ` (${shortcut})` : '')"
  >
    <component :is="icon" :size="small ? 14 : 16" />
  </button>
</template>

<style scoped>
.ui-icon-button {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--control-height);
  height: var(--control-height);
  border-radius: var(--radius);
  color: var(--text-muted);
}
.small {
  width: 24px;
  height: 24px;
}
.ui-icon-button:enabled:hover,
.ui-icon-button[aria-expanded='true'] {
  background: var(--hover);
  color: var(--text);
}
.ui-icon-button[aria-pressed='true'] {
  background: var(--accent-soft);
  color: var(--accent-text);
}
.ui-icon-button:disabled {
  opacity: 0.35;
}
</style>
