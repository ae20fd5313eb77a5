<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { useLibrary } from '../../stores/library'
import { useField } from '../../ui/field'
import UiChip from '../../ui/UiChip.vue'

const { labels } = defineProps<{ labels: readonly string[] }>()
const emit = defineEmits<{ add: [label: string]; remove: [label: string] }>()

const library = useLibrary()
const field = useField()
const suggestionsId = useId()
const typed = ref('')
const suggestions = computed(() => library.labels.filter((label) => !labels.includes(label)))

function add(): void {
  const label = typed.value.trim()
  typed.value = ''
  if (label) emit('add', label)
}
</script>

<template>
  <div class="labels control">
    <UiChip v-for="label in labels" :key="label" :label @remove="emit('remove', label)" />
    <input
      v-model="typed"
      v-bind="field"
      :list="suggestionsId"
      placeholder="Add a label"
      @keydown.enter.prevent="add"
      @blur="add"
    />
    <datalist :id="suggestionsId">
      <option v-for="label in suggestions" :key="label" :value="label" />
    </datalist>
  </div>
</template>

<style scoped>
.labels {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  height: auto;
  padding: 3px;
}
.labels:has(input:focus) {
  outline: 2px solid var(--accent-text);
  outline-offset: -1px;
}
input {
  flex: 1;
  width: 90px;
  height: 20px;
  padding: 0 5px;
  border: 0;
  outline: none;
  background: none;
}
</style>
