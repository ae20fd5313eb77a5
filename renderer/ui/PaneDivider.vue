<script setup lang="ts">
const KEY_STEP = 16

/** A vertical divider sizes the pane on its left; a horizontal one, the pane below it. */
const { orientation, min, max } = defineProps<{
  orientation: 'vertical' | 'horizontal'
  label: string
  min: number
  max: number
}>()
const size = defineModel<number>({ required: true })

const KEYS: Record<string, number> =
  orientation === 'vertical' ? { ArrowRight: 1, ArrowLeft: -1 } : { ArrowUp: 1, ArrowDown: -1 }
let offset: number | undefined

const positionOf = (event: PointerEvent): number =>
  orientation === 'vertical' ? event.clientX : -event.clientY

function resize(wanted: number): void {
  size.value = Math.round(Math.min(max, Math.max(min, wanted)))
}

function grab(event: PointerEvent): void {
  offset = Math.min(size.value, max) - positionOf(event)
  ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
}
</script>

<template>
  <div
    class="divider"
    :class="orientation"
    role="separator"
    tabindex="0"
    :aria-label="label"
    :aria-orientation="orientation"
    :aria-valuenow="size"
    :aria-valuemin="min"
    :aria-valuemax="max"
    @pointerdown.prevent="grab"
    @pointermove="offset !== undefined && resize(offset + positionOf($event))"
    @lostpointercapture="offset = undefined"
    @keydown="resize(size + (KEYS[$event.key] ?? 0) * KEY_STEP)"
  />
</template>

<style scoped>
.divider {
  position: relative;
  z-index: 2;
  flex: 0 0 1px;
  outline: none;
  background: var(--border);
  touch-action: none;
}
.divider::after {
  position: absolute;
  content: '';
}
.vertical::after {
  inset: 0 -3px;
  cursor: col-resize;
}
.horizontal::after {
  inset: -3px 0;
  cursor: row-resize;
}
.divider:is(:hover, :focus-visible) {
  background: var(--accent-text);
  box-shadow: 0 0 0 0.5px var(--accent-text);
}
</style>
