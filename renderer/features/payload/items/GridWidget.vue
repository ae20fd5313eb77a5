<script setup lang="ts">
import { LayoutDashboard, Plus } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Size } from '#shared/payload/grid'
import type { Piece, Position, Rack } from '#shared/views/items/board'
import { arrange } from '#shared/views/items/item-edits'
import { gridLayout } from '#shared/views/items/rack-layout'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import { useEditing } from '../editing'
import { useSelection } from '../selection'
import WidgetFrame from '../WidgetFrame.vue'
import { useAdding } from './adding'
import { dropZone, spotUnder } from './aiming'
import { boxStyle, isTall, MAX_ROWS_IN_VIEW, sizeStyle } from './boxes'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const { rack } = defineProps<{ rack: Rack; title: string }>()
const { preset, marks, perform, board } = useEditing()
const tileOf = useTiles()
const selection = useSelection()
const { piece: carried, spot: aimed } = useCarrying()
const add = useAdding()

const columns = computed(() => rack.grid?.columns ?? 1)
const rows = computed(() => rack.grid?.rows ?? 1)
const layout = computed(() => gridLayout(rack))
const rowOf = (position: Position): number => Math.floor(Number(position) / columns.value)
const placeOf = (position: Position, { width, height }: Size): string =>
  boxStyle({ x: Number(position) % columns.value, y: rowOf(position), width, height })

const scroller = useTemplateRef('scroller')
const firstRow = shallowRef(0)
const rowHeight = (): number => (scroller.value?.scrollHeight || 1) / rows.value
function trackScroll(): void {
  firstRow.value = Math.floor((scroller.value?.scrollTop ?? 0) / rowHeight())
}
useResizeObserver(scroller, trackScroll)

/** A test that reads no ref, since a bag may hold thousands. */
const inView = computed(() => {
  const width = columns.value
  const [first, end] = [firstRow.value * width, (firstRow.value + MAX_ROWS_IN_VIEW + 1) * width]
  return ({ position, height }: Piece): boolean =>
    Number(position) + height * width >= first && Number(position) < end
})
const shown = computed(() => {
  const [isInView, held] = [inView.value, carried.value]
  return layout.value.drawn.filter((piece) => isInView(piece) || piece === held)
})
const isSelected = (piece: Piece): boolean => selection.has(piece.item ?? piece.placement)
const tabStop = computed(() => shown.value.find(isSelected) ?? shown.value[0])
const note = computed(() => {
  const taken = layout.value.drawn.reduce((sum, { width, height }) => sum + width * height, 0)
  return `${Math.round((100 * taken) / (columns.value * rows.value))}% full`
})

watch(
  selection.turn,
  () => {
    const selected = layout.value.drawn.find(isSelected)
    if (selected && scroller.value && !inView.value(selected))
      scroller.value.scrollTop = rowOf(selected.position) * rowHeight()
  },
  { flush: 'post' },
)

function addAt(event: MouseEvent): void {
  const oneCell = { items: rack.items, item: undefined, entry: undefined, width: 1, height: 1 }
  const spot = spotUnder(board.value, oneCell, event.target as Element, event, { x: 0.5, y: 0.5 })
  if (spot && !preset.isLocked) void add(spot)
}
</script>

<template>
  <WidgetFrame :title :note :findings="marks.within(rack.list)" class="grid-widget">
    <template #actions>
      <UiIconButton
        small
        :icon="LayoutDashboard"
        label="Auto-arrange"
        :disabled="preset.isLocked"
        @click="perform(arrange(board, rack))"
      />
      <UiButton small :icon="Plus" :disabled="preset.isLocked" @click="add({ rack, position: 0 })">
        Add {{ rack.items.noun }}
      </UiButton>
    </template>
    <div class="rack-panel">
      <div
        ref="scroller"
        class="scroller"
        :class="{ scrolls: isTall(rack) }"
        :style="{ maxHeight: `calc(${MAX_ROWS_IN_VIEW} * var(--cell) + 1px)` }"
        @scroll.passive="trackScroll"
      >
        <div :style="sizeStyle(columns, rows)">
          <div
            class="cells"
            v-bind="dropZone(rack)"
            @click.self="selection.select(undefined)"
            @dblclick.self="addAt"
          >
            <ItemTile
              v-for="piece in shown"
              :key="piece.placement?.step"
              v-bind="tileOf(piece)"
              :named="piece.width > 1 && piece.height > 1"
              :overlapping="layout.overlapping.has(piece)"
              :box="placeOf(piece.position, piece)"
              :tabindex="piece === tabStop ? 0 : -1"
            />
            <DropPreview v-if="carried && aimed?.rack === rack" :style="placeOf(aimed.position, carried)" />
          </div>
        </div>
      </div>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.grid-widget {
  max-width: 100%;
}
.scroller {
  overflow: auto;
}
/* With `auto`, the scroll bar would take its width from the cells. */
.scrolls {
  overflow-y: scroll;
}
.cells {
  position: relative;
  height: 100%;
  background:
    linear-gradient(90deg, var(--sunken) 1.5px, transparent 0 calc(100% - 1.5px), var(--sunken) 0) 0 0 /
      var(--cell) var(--cell),
    linear-gradient(var(--sunken) 1.5px, var(--hover) 0 calc(100% - 1.5px), var(--sunken) 0) 0 0 / var(--cell)
      var(--cell);
}
</style>
