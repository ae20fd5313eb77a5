<script setup lang="ts">
import type { Look } from '#shared/views/look'
import { computed, ref } from 'vue'
import { useArt } from '../../../stores/art'
import { DRAWINGS } from './glyph-paths'

/** Draws the game's own image, or else the glyph, the initials of `name` or a dot. */
const { look, name } = defineProps<{ look: Look; name?: string }>()

const art = useArt()
const undecodable = ref<string>()
const image = computed(() => {
  const url = look.art ? art.urlOf(look.art) : null
  return url && url === undecodable.value ? null : url
})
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
  <img
    v-if="image"
    class="item-glyph"
    :src="image"
    alt=""
    draggable="false"
    decoding="async"
    @error="undecodable = image"
  />
  <svg
    v-else
    class="item-glyph"
    :class="{ awaited: image === undefined }"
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
img.item-glyph {
  overflow: clip;
  object-fit: contain;
}
/* Or the glyph would flash up before each image. */
.awaited {
  visibility: hidden;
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
