<script setup lang="ts" generic="Value">
import { useId } from 'vue'
import { useField } from './field'
import type { Option } from './types'

defineProps<{ options: readonly Option<Value>[]; label?: string; disabled?: boolean }>()
const value = defineModel<Value>()
const field = useField()
const name = useId()
</script>

<template>
  <div v-bind="field" class="ui-segmented" role="radiogroup" :aria-label="label">
    <label v-for="(option, index) in options" :key="index" :data-tooltip="option.hint">
      <input
        v-model="value"
        type="radio"
        :name
        :value="option.value"
        :disabled="disabled || option.disabled"
      />
      <span class="row">
        <component :is="option.icon" v-if="option.icon" :size="14" />
        {{ option.label }}
      </span>
    </label>
  </div>
</template>

<style scoped>
.ui-segmented {
  display: inline-flex;
  flex: none;
  width: fit-content;
  height: var(--control-height);
  padding: 1px;
  border: 1px solid var(--border);
  border-radius: 7px;
  background: var(--sunken);
}
label {
  position: relative;
}
input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}
span {
  gap: 6px;
  height: 100%;
  padding: 0 10px;
  border-radius: 5px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
  pointer-events: none;
}
input:checked + span {
  background: var(--raised);
  box-shadow: 0 0 0 1px var(--border-strong);
  color: var(--text);
}
input:focus-visible + span {
  outline: 2px solid var(--accent-text);
}
input:disabled + span {
  opacity: 0.5;
}
</style>
