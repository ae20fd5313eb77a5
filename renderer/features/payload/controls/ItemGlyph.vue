<script setup lang="ts">
import type { Look } from '#shared/views/look'
import { computed } from 'vue'
import { DRAWINGS } from './glyph-paths'

/** With no glyph, it draws the initials of `name`, or else a dot. */
const { look, name } = defineProps<{ look: Look; name?: string }>()

const drawing = computed(() => look.glyph && DRAWINGS[look.glyph])
const initials = computed(() =>
  name
    ?.match(/(?<![\p{L}'’])[\p{L}?]/gu)
    ?.slice(0, 2)
    .join('')
    .toUpperCase(),
)
</script>

<template>
  <svg
    class="item-glyph"
    :viewBox="drawing ? `0 0 ${drawing[0]} ${drawing[1]}` : '0 0 24 24'"
    :style="look.color && `--tint:${look.color}`"
    aria-hidden="true"
  >
    <template v-if="drawing">
      <path :d="drawing[2]" class="shapes" />
      <path :d="drawing[3]" />
    </template>
    <text v-else-if="initials" x="12" y="16.5">{{ initials }}</text>
    <circle v-else cx="12" cy="12" r="5" />
  </svg>
</template>

<style scoped>
.item-glyph {
  overflow: visible;
  color: color-mix(in srgb, var(--tint, var(--text-muted)) 70%, var(--text));
  fill: currentcolor;
}
path {
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.25;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.shapes {
  fill: currentcolor;
  fill-opacity: 0.2;
}
text {
  font-size: 13px;
  font-weight: 600;
  text-anchor: middle;
}
</style>
