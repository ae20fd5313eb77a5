<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Rack } from '#shared/views/items/board'
import { glyphFor } from '#shared/views/glyphs'
import { misfit } from '#shared/views/items/move-plan'
import { describeSpot, type SlotBox } from '#shared/views/items/rack-layout'
import { useEditing } from '../editing'
import { useAdding } from './adding'
import { dropZone } from './aiming'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemGlyph from './ItemGlyph.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const { rack, box } = defineProps<{ rack: Rack; box: SlotBox }>()
const { preset, board } = useEditing()
const tileOf = useTiles()
const { piece: carried, spot: aimed } = useCarrying()
const add = useAdding()

const spot = computed(() => ({ rack, position: box.position }))
const place = computed(() => describeSpot(board.value, spot.value))
const isRoomy = computed(() => box.width > 1 && box.height > 1)
const hint = computed(() => ({
  color: undefined,
  facts: [],
  glyph: rack.kind === 'slots' ? glyphFor([box.title]) : undefined,
}))
</script>

<template>
  <div
    class="slot-well"
    :class="{ welcoming: carried && !misfit(board, carried, spot) }"
    v-bind="dropZone(rack, box.position)"
  >
    <ItemTile v-if="box.piece" v-bind="tileOf(box.piece)" :named="isRoomy" />
    <button
      v-else
      type="button"
      class="empty muted"
      :aria-label="`${place}, empty`"
      :data-tooltip="preset.isLocked ? place : `Add to ${place}`"
      :disabled="preset.isLocked"
      @click="add(spot)"
    >
      <ItemGlyph v-if="hint.glyph" :look="hint" />
      <Plus v-else :size="14" />
      <span v-if="isRoomy">{{ box.title }}</span>
    </button>
    <DropPreview v-if="aimed?.rack === rack && board.isSame(aimed.position, box.position)" />
  </div>
</template>

<style scoped>
.slot-well {
  position: relative;
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  border-radius: 6px;
}
.welcoming {
  box-shadow: inset 0 0 0 1.5px var(--success);
  background: var(--success-soft);
}
.empty {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 2px;
  margin: 1.5px;
  border: 1px dashed var(--border-strong);
  border-radius: 5px;
  overflow: hidden;
  font-size: 10px;
  line-height: 1.1;
  text-align: center;
}
.empty svg {
  opacity: 0.4;
}
.empty .item-glyph {
  width: 55%;
  height: 45%;
}
.empty:enabled:hover {
  background: var(--hover);
}
</style>
