<script setup lang="ts" generic="Item">
// A list that may have a row for each of thousands of presets. Drawing them all would stall the window.

import { ref } from 'vue'
import UiShowMore from './UiShowMore.vue'

const PAGE = 50

defineProps<{ items: readonly Item[] }>()
defineSlots<{ default: (props: { shown: Item[] }) => unknown }>()
const limit = ref(PAGE)
</script>

<template>
  <ul>
    <slot :shown="items.slice(0, limit)" />
    <li v-if="items.length > limit">
      <UiShowMore v-model="limit" :total="items.length" :step="4 * PAGE" />
    </li>
  </ul>
</template>
