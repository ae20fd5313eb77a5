<script setup lang="ts">
import SeverityIcon from './SeverityIcon.vue'
import type { Tone } from './types'

const { tone = 'info' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <div
    class="ui-notice row"
    :class="`tone-${tone}`"
    :role="tone === 'danger' || tone === 'error' ? 'alert' : 'status'"
  >
    <SeverityIcon :severity="tone" :size="16" />
    <div class="grow"><slot /></div>
    <slot name="actions" />
  </div>
</template>

<style scoped>
.ui-notice {
  flex: none;
  padding: var(--space-2) var(--space-3);
  border-radius: var(--radius);
  background: var(--tone-soft);
  overflow-wrap: anywhere;
}
</style>
