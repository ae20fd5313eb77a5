<script setup lang="ts">
// One tooltip serves every element with `data-tooltip`, so a list of a thousand buttons costs nothing.
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { nextTick, shallowRef, useTemplateRef } from 'vue'

const DELAY_MS = 450
const GAP = 6

const text = shallowRef<string>()
const position = shallowRef({ left: '0', top: '0' })
const tip = useTemplateRef('tip')
let anchor: HTMLElement | null = null

const delay = useTimeoutFn(show, DELAY_MS, { immediate: false })

async function show(): Promise<void> {
  if (!anchor?.isConnected) return
  const { left, width, top, bottom } = anchor.getBoundingClientRect()
  text.value = anchor.dataset.tooltip
  await nextTick()
  if (!tip.value) return
  const { offsetWidth, offsetHeight } = tip.value
  const fitsBelow = bottom + offsetHeight + 2 * GAP < innerHeight
  position.value = {
    left: `${Math.max(GAP, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - GAP))}px`,
    top: `${fitsBelow ? bottom + GAP : top - offsetHeight - GAP}px`,
  }
}

function hide(): void {
  delay.stop()
  text.value = undefined
}

useEventListener(['pointerover', 'focusin'], ({ target, type }) => {
  if (!(target instanceof Element)) return
  const next = target.closest<HTMLElement>('[data-tooltip]')
  if (next === anchor) return
  hide()
  anchor = next
  if (next && (type === 'pointerover' || next.matches(':focus-visible'))) delay.start()
})
useEventListener(['pointerdown', 'keydown', 'wheel'], hide, { capture: true, passive: true })
</script>

<template>
  <div v-if="text" ref="tip" class="tooltip small" :style="position" aria-hidden="true">{{ text }}</div>
</template>

<style scoped>
.tooltip {
  position: fixed;
  z-index: var(--layer-popup);
  width: max-content;
  max-width: 360px;
  padding: var(--space-1) var(--space-2);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
  pointer-events: none;
}
</style>
