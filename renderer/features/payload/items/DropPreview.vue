<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { useCarrying } from './carrying'

const { preview, isByKeyboard } = useCarrying()
const box = useTemplateRef('box')

watchPostEffect(() => {
  if (preview.value && isByKeyboard.value) box.value?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <div ref="box" class="drop-preview" :data-outcome="preview?.outcome" />
</template>

<style scoped>
.drop-preview {
  position: absolute;
  z-index: 2;
  inset: 0;
  border: 2px solid var(--success);
  border-radius: 6px;
  background: var(--success-soft);
  pointer-events: none;
  scroll-margin: 56px;
}
[data-outcome='swaps'] {
  border-color: var(--warning);
  background: var(--warning-soft);
}
[data-outcome='refused'] {
  border-style: dashed;
  border-color: var(--danger);
  background: var(--danger-soft);
}
</style>
