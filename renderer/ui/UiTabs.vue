<script setup lang="ts" generic="Value extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import type { Option } from './types'

defineProps<{ options: readonly Option<Value>[]; label: string }>()
const value = defineModel<Value>({ required: true })
</script>

<template>
  <TabsRoot v-model="value" class="ui-tabs">
    <TabsList class="list" :aria-label="label">
      <TabsTrigger
        v-for="option in options"
        :key="option.value"
        class="tab"
        :value="option.value"
        :disabled="option.disabled"
      >
        <component :is="option.icon" v-if="option.icon" :size="14" />
        {{ option.label }}
        <slot name="badge" :option />
      </TabsTrigger>
    </TabsList>
    <TabsContent :key="value" :value class="panel" tabindex="-1"><slot /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.ui-tabs {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
.list {
  display: flex;
  flex: none;
  padding: 0 var(--space-2);
  overflow-x: auto;
  box-shadow: inset 0 -1px var(--border);
}
.list::-webkit-scrollbar {
  height: 6px;
}
.tab {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 34px;
  padding: 0 10px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
  outline-offset: -3px;
}
.tab:hover {
  color: var(--text);
}
.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--accent-text);
  color: var(--text);
}
.panel {
  position: relative;
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  min-height: 0;
  outline: none;
}
</style>
