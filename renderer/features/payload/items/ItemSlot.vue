<script setup lang="ts">
import { glyphFor } from '#shared/views/glyphs'
import { describeSpot } from '#shared/payload/containers/spot-words'
import type { SlotBox } from '#shared/views/items/container-layout'
import type { Container } from '#shared/payload/containers/container'
import { fitProblem } from '#shared/views/items/move-plan'
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import { useEditing } from '../editing/editing'
import { useAdding } from './adding'
import { dropZone } from './aiming'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const { container, box } = defineProps<{ container: Container; box: SlotBox }>()
const { preset, inventory } = useEditing()
const tileOf = useTiles()
const { occupant: carried, spot: aimed } = useCarrying()
const add = useAdding()

const spot = computed(() => ({ container, position: box.position }))
const place = computed(() => describeSpot(inventory.value, spot.value))
const isRoomy = computed(() => box.width > 1 && box.height > 1)
const hint = computed(() => ({
  color: undefined,
  facts: [],
  glyph: container.kind === 'slots' ? glyphFor([box.title]) : undefined,
}))
</script>

<template>
  <div
    class="item-slot"
    :class="{ accepting: carried && !fitProblem(inventory, carried, spot) }"
    v-bind="dropZone(container, box.position)"
  >
    <ItemTile v-if="box.occupant" v-bind="tileOf(box.occupant)" :named="isRoomy" />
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
    <DropPreview v-if="aimed?.container === container && inventory.isSame(aimed.position, box.position)" />
  </div>
</template>

<style scoped>
.item-slot {
  position: relative;
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  border-radius: 6px;
}
.accepting {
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
