<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; icon?: Component }>()
</script>

<template>
  <div class="ui-empty">
    <span v-if="icon" class="symbol muted"><component :is="icon" :size="20" /></span>
    <strong>{{ title }}</strong>
    <div v-if="$slots.default" class="text muted"><slot /></div>
    <div v-if="$slots.actions" class="actions row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.ui-empty {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  padding: var(--space-5);
  text-align: center;
}
.symbol {
  display: grid;
  place-items: center;
  width: 40px;
  height: 40px;
  margin-bottom: var(--space-2);
  border: 1px solid var(--border);
  border-radius: var(--radius-large);
  background: var(--surface);
}
.text {
  max-width: 440px;
  overflow-wrap: anywhere;
}
.actions {
  flex-wrap: wrap;
  justify-content: center;
  margin-top: var(--space-3);
}
</style>
