<script setup lang="ts" generic="Value">
import { useField } from './field'
import type { Option } from './types'

defineProps<{ options: readonly Option<Value>[] }>()
const value = defineModel<Value>()
const field = useField()
</script>

<template>
  <select v-model="value" v-bind="field" class="control">
    <option v-for="(option, index) in options" :key="index" :value="option.value" :disabled="option.disabled">
      {{ option.label }}
    </option>
  </select>
</template>

<style scoped>
select {
  padding-right: 26px;
  appearance: none;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%23858a98' stroke-width='2' stroke-linecap='round'%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E");
  background-position: right 7px center;
  background-repeat: no-repeat;
  background-size: 14px;
  text-overflow: ellipsis;
}
</style>
