<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue'
import type { Component } from 'vue'

const { variant = 'default', type = 'button' } = defineProps<{
  variant?: 'default' | 'primary' | 'danger' | 'ghost'
  type?: 'button' | 'submit'
  icon?: Component
  small?: boolean
  busy?: boolean
  disabled?: boolean
}>()
</script>

<template>
  <button :type class="ui-button" :class="[variant, { small }]" :disabled="disabled || busy">
    <span v-if="busy" class="spin"><LoaderCircle :size="14" /></span>
    <component :is="icon" v-else-if="icon" :size="14" />
    <slot />
  </button>
</template>

<style scoped>
.ui-button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  height: var(--control-height);
  padding: 0 10px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  font-weight: 500;
  white-space: nowrap;
}
.ui-button:focus-visible {
  outline-offset: 1px;
}
.ui-button:disabled {
  opacity: 0.45;
}
.small {
  height: 24px;
  padding: 0 var(--space-2);
}
.default {
  border-color: var(--border-strong);
  background: var(--raised);
}
.default:enabled:hover {
  background: linear-gradient(var(--hover), var(--hover)) var(--raised);
}
.primary {
  background: var(--accent);
  color: var(--on-accent);
}
.primary:enabled:hover {
  background: var(--accent-hover);
}
.danger {
  background: var(--danger-solid);
  color: var(--on-accent);
}
.ghost:enabled:hover,
.ghost[aria-expanded='true'] {
  background: var(--hover);
}
</style>
