<script setup lang="ts">
import type { Component } from 'vue'
import type { Tone } from './types'

const { tone = 'neutral' } = defineProps<{ tone?: Tone; icon?: Component }>()
</script>

<template>
  <span class="ui-badge" :class="`tone-${tone}`">
    <component :is="icon" v-if="icon" :size="11" />
    <slot />
  </span>
</template>

<style scoped>
.ui-badge {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: var(--space-1);
  height: 18px;
  padding: 0 6px;
  border-radius: 9px;
  background: var(--tone-soft);
  color: var(--tone);
  font-size: 11px;
  font-weight: 500;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
</style>
