<script setup lang="ts">
import SeverityIcon from '../../../ui/SeverityIcon.vue'
import DifferenceDot from '../controls/DifferenceDot.vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import type { Tile } from './tiles'

/** `named` is for a tile with room for words; `box` is its style on a grid. */
defineProps<Tile & { named?: boolean; overlapping?: boolean; box?: string }>()
defineEmits<{
  click: [event: MouseEvent]
  pointerdown: [event: PointerEvent]
  keydown: [event: KeyboardEvent]
  blur: []
}>()

/** A name that ends in the start of an id has no initial there. */
const withoutId = (name: string): string => name.replace(/ \d\w*$/, '')
/** In letters of average width. */
const longestWord = (name: string): number =>
  Math.max(...name.split(/[\s-]/).map((word) => word.length + (word.match(/[mw]/gi)?.length ?? 0) / 2))
const SHORT = new Intl.NumberFormat('en', { notation: 'compact' })
const shorten = (count: string): string => (Number(count) >= 10_000 ? SHORT.format(Number(count)) : count)
</script>

<template>
  <button
    type="button"
    class="item-tile"
    :class="[
      severity,
      { carried: isCarried, unknown: !isKnown, overlapping, bare: isBare, turned: isTurned },
    ]"
    :style="`${box ?? ''}--tint:${look.color ?? 'var(--text-muted)'}`"
    :aria-label="`${name}${count ? ` ×${count}` : ''}, ${place}`"
    :aria-description="problem"
    :aria-pressed="isSelected"
    :data-selected="isSelected || undefined"
    :data-tooltip="[name, ...look.facts, problem].filter(Boolean).join(' · ')"
    @click="$emit('click', $event)"
    @pointerdown="$emit('pointerdown', $event)"
    @keydown="$emit('keydown', $event)"
    @blur="$emit('blur')"
  >
    <span class="face">
      <ItemGlyph :look :name="isKnown ? withoutId(name) : '?'" />
      <span
        v-if="named || (isBare && box)"
        class="name"
        :class="{ tight: !named }"
        :style="`--letters:${longestWord(name)}`"
        >{{ name }}</span
      >
      <span v-if="count" class="count truncate">{{ shorten(count) }}</span>
      <SeverityIcon v-if="severity" :severity :size="13" class="severity" />
      <DifferenceDot v-else-if="differs" class="difference" />
    </span>
  </button>
</template>

<style scoped>
.item-tile {
  --edge: color-mix(in srgb, var(--tint) 45%, var(--surface));
  outline: none;
  contain: size layout;
  touch-action: none;
  user-select: none;
  scroll-margin: 24px;
}
.face {
  --padding: 4px;
  /* In Chromium 114 a button's content does not stretch to its height. */
  position: absolute;
  inset: 1.5px;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  padding: var(--padding);
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: radial-gradient(closest-side, color-mix(in srgb, var(--tint) 13%, transparent), transparent)
    color-mix(in srgb, var(--tint) 9%, var(--surface));
}
.item-tile:hover {
  --edge: var(--tint);
}
.item-tile.error {
  --edge: var(--danger);
}
.item-tile.warning {
  --edge: var(--warning);
}
.unknown .face {
  border-style: dashed;
}
.item-tile[aria-pressed='true'] .face {
  border-color: var(--text);
  box-shadow: 0 0 0 1px var(--text);
}
.item-tile:focus-visible .face {
  outline: 2px solid var(--accent-text);
}
/* Drawn smaller, so that what lies beneath still shows and can be clicked. */
.overlapping {
  z-index: 1;
  scale: 0.78;
  transform-origin: 100% 100%;
  filter: drop-shadow(0 0 4px var(--bg));
}
.carried {
  opacity: 0.35;
}
.item-glyph {
  flex: 1;
  width: 78%;
  min-height: 0;
  max-height: 84%;
}
img.item-glyph {
  width: 100%;
  max-height: 100%;
}
.turned .item-glyph:not(:has(text)) {
  rotate: -90deg;
}
.name {
  /* The size at which its longest word fits across two cells. A letter is about 0.6 em wide. */
  --fitting: calc((2 * var(--cell) - 6px) / var(--letters) / 0.6);
  display: -webkit-box;
  flex: none;
  width: calc(100% + 2 * var(--padding));
  overflow: hidden;
  color: color-mix(in srgb, var(--tint) 42%, var(--text));
  font-size: clamp(8px, var(--fitting), 10px);
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
  text-overflow: ellipsis;
  overflow-wrap: break-word;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.count {
  position: absolute;
  right: 0;
  bottom: 0;
  max-width: 100%;
  padding: 0 3px;
  border-top-left-radius: 4px;
  background: var(--bg);
  font-size: 10px;
  font-weight: 600;
  line-height: 13px;
}
.difference {
  position: absolute;
  top: 2px;
  right: 2px;
  /* Keeps it visible on any art. */
  box-shadow: 0 0 0 1.5px var(--bg);
}
.severity {
  position: absolute;
  top: 1px;
  right: 1px;
  border-radius: 50%;
  background: var(--bg);
}

.tight {
  font-size: 9px;
  line-height: 1.1;
}
.tight + .count {
  top: 0;
  bottom: auto;
  border-radius: 0 0 0 4px;
}

@container (max-width: 980px) {
  .tight {
    display: none;
  }
}

@container (max-width: 690px) {
  .name {
    font-size: clamp(8px, var(--fitting), 9px);
  }
  .item-tile:not(.bare) .name {
    display: none;
  }
  .face {
    --padding: 2px;
  }
  .item-glyph {
    width: 86%;
    max-height: 90%;
  }
}

@container (max-width: 820px) {
  .count {
    padding: 0;
    font-size: 9px;
    letter-spacing: -0.4px;
    text-overflow: clip;
    line-height: 10px;
  }
}
</style>
