<script setup lang="ts">
import { Search } from '@lucide/vue'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
const text = defineModel<string>({ default: '' })
</script>

<template>
  <div class="ui-search grow">
    <Search :size="14" class="muted" />
    <input
      v-model="text"
      type="search"
      class="control"
      :aria-label="label"
      :placeholder="label"
      spellcheck="false"
      v-bind="$attrs"
    />
  </div>
</template>

<style scoped>
.ui-search {
  position: relative;
}
svg {
  position: absolute;
  top: 7px;
  left: 8px;
  pointer-events: none;
}
input {
  padding-left: 28px;
}
</style>
