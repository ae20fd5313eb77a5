<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { MenuItem } from './types'
import UiMenu from './UiMenu.vue'

defineProps<{ items: readonly MenuItem[] }>()

const isOpen = ref(false)
const origin = shallowRef<{ left: string; top: string; focused: Element | null }>()

function open({ clientX, clientY }: MouseEvent): void {
  origin.value = { left: `${clientX}px`, top: `${clientY}px`, focused: document.activeElement }
  isOpen.value = true
}

/** A closing menu focuses its anchor, which hands the focus back to where it was. */
function returnFocus(): void {
  if (origin.value?.focused instanceof HTMLElement) origin.value.focused.focus()
}

defineExpose({ open })
</script>

<template>
  <UiMenu v-if="origin" :key="origin.left + origin.top" v-model:open="isOpen" :items>
    <button
      type="button"
      class="anchor"
      tabindex="-1"
      aria-label="Actions"
      :style="{ left: origin.left, top: origin.top }"
      @focus="returnFocus"
    />
  </UiMenu>
</template>

<style scoped>
.anchor {
  position: fixed;
}
</style>
