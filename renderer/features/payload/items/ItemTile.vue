<script setup lang="ts">
import { computed } from 'vue'
import { pathOf } from '#shared/json/pattern'
import { subjectOfPiece, type Piece } from '#shared/views/board'
import { settingsOf } from '#shared/views/elements'
import { lookOf } from '#shared/views/look'
import { worstOf } from '#shared/views/marks'
import { describeSpot } from '#shared/views/rack-layout'
import SeverityIcon from '../../../ui/SeverityIcon.vue'
import { useEditing } from '../editing'
import { useSelection } from '../selection'
import { useCarrying } from './carrying'
import ItemGlyph from './ItemGlyph.vue'

/** `named` is for a tile with room for words. */
const { piece } = defineProps<{ piece: Piece; named?: boolean }>()
const { preset, payload, marks } = useEditing()
const selection = useSelection()
const carrying = useCarrying()

const name = computed(() => carrying.board.value.nameOf(piece))
const look = computed(() => lookOf(preset.game, piece.items, piece.entry))
const isSelected = computed(() => selection.has(piece.item ?? piece.placement))
const findings = computed(() =>
  [piece.item, piece.placement].flatMap((part) => (part ? marks.value.within(pathOf(part)) : [])),
)
const severity = computed(() => worstOf(findings.value))
const count = computed(() => {
  const { quantity } = settingsOf(preset.game, piece.items)
  const field = piece.item && quantity !== undefined ? payload.value.field(piece.item, quantity) : undefined
  return field && field.value !== 1 ? payload.value.textOf(field) : undefined
})
const label = computed(() => {
  const { rack, position } = piece
  const place = rack ? describeSpot(carrying.board.value, { rack, position }) : 'placed nowhere'
  return `${name.value}${count.value ? ` ×${count.value}` : ''}, ${place}`
})
</script>

<template>
  <button
    type="button"
    class="item-tile"
    :class="[severity, { carried: carrying.piece.value === piece, unknown: !piece.entry }]"
    :style="{ '--tint': look.color }"
    :aria-label="label"
    :aria-description="findings[0]?.message"
    :aria-pressed="isSelected"
    :data-selected="isSelected || undefined"
    :data-tooltip="[name, ...look.facts, findings[0]?.message].filter(Boolean).join(' · ')"
    @click="selection.select(subjectOfPiece(piece))"
    @pointerdown="carrying.onPointerDown($event, piece)"
    @keydown="carrying.onKeyDown($event, piece)"
    @blur="carrying.isByKeyboard.value && carrying.cancel()"
  >
    <span class="face">
      <ItemGlyph :look :name="piece.item ? name : '?'" />
      <span v-if="named" class="name">{{ name }}</span>
      <span v-if="count" class="count truncate">{{ count }}</span>
      <SeverityIcon v-if="severity" :severity :size="13" class="severity" />
    </span>
  </button>
</template>

<style scoped>
.item-tile {
  --edge: color-mix(in srgb, var(--tint, var(--text-muted)) 45%, var(--surface));
  display: grid;
  grid-template: 100% / 100%;
  padding: 1.5px;
  outline: none;
  touch-action: none;
  user-select: none;
  scroll-margin: 24px;
}
.face {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  padding: 4px;
  overflow: hidden;
  border: 1px solid var(--edge);
  border-radius: 5px;
  background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--tint, var(--text-muted)) 13%, transparent),
      transparent
    )
    color-mix(in srgb, var(--tint, var(--text-muted)) 9%, var(--surface));
}
.item-tile:hover {
  --edge: var(--tint, var(--text-muted));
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
.carried {
  opacity: 0.35;
}
.item-glyph {
  flex: 1;
  width: 78%;
  min-height: 0;
  max-height: 84%;
}
.name {
  display: -webkit-box;
  flex: none;
  max-width: 100%;
  margin: 0 -3px;
  overflow: hidden;
  color: color-mix(in srgb, var(--tint, var(--text)) 42%, var(--text));
  font-size: 10px;
  font-weight: 500;
  line-height: 1.15;
  text-align: center;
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
.severity {
  position: absolute;
  top: 1px;
  right: 1px;
  border-radius: 50%;
  background: var(--bg);
}
</style>
