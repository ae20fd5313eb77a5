<script setup lang="ts">
import type { Size } from '#shared/payload/grid'
import { gridLayout } from '#shared/views/items/container-layout'
import { footprint, type Container, type Occupant, type Position } from '#shared/payload/containers/container'
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import { useAdding } from './adding'
import { dropZone, emptySpotUnder } from './aiming'
import { boxStyle, isTall, rowsInView, sizeStyle } from './boxes'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const { container } = defineProps<{ container: Container }>()
const { preset, inventory } = useEditing()
const tileOf = useTiles()
const selection = useSelection()
const { occupant: carried, spot: aimed } = useCarrying()
const add = useAdding()

const columns = computed(() => container.grid?.columns ?? 1)
const rows = computed(() => container.grid?.rows ?? 1)
const layout = computed(() => gridLayout(container))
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

/** The filter reads no ref, since it runs for each of what may be thousands of items. */
const inView = computed(() => {
  const width = columns.value
  const [first, end] = [firstRow.value * width, (firstRow.value + rowsInView(container) + 1) * width]
  return ({ position, height }: Occupant): boolean =>
    Number(position) + height * width >= first && Number(position) < end
})
const shown = computed(() => {
  const [isInView, held] = [inView.value, carried.value]
  return layout.value.drawn.filter((occupant) => isInView(occupant) || occupant === held)
})
const isSelected = (occupant: Occupant): boolean => selection.has(occupant.item ?? occupant.placement)
const tabStop = computed(() => shown.value.find(isSelected) ?? shown.value[0])
/** Cells that may not exist in the game, or that lie past the end of a list. */
const spare = computed(() => {
  const { known = { columns: 0, rows: 0 }, cells } = container.grid ?? {}
  const [width, height] = [columns.value, rows.value]
  const lastRow = cells === undefined ? width : cells - (height - 1) * width
  return [
    { x: known.columns, y: 0, width: width - known.columns, height },
    { x: 0, y: known.rows, width: known.columns, height: height - known.rows },
    { x: lastRow, y: height - 1, width: width - lastRow, height: 1 },
  ].filter((box) => box.width > 0 && box.height > 0)
})

watch(
  selection.turn,
  () => {
    const selected = layout.value.drawn.find(isSelected)
    if (!selected || !scroller.value) return
    const row = rowOf(selected.position)
    if (row + selected.height <= firstRow.value || row >= firstRow.value + rowsInView(container))
      scroller.value.scrollTop = row * rowHeight()
  },
  { flush: 'post' },
)

function addAt(event: MouseEvent): void {
  const spot = emptySpotUnder(inventory.value, event)
  if (spot && !preset.isLocked) void add(spot)
}
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    :class="{ scrolls: isTall(container) }"
    :style="{ maxHeight: `calc(${rowsInView(container)} * var(--cell) + 1px)` }"
    @scroll.passive="trackScroll"
  >
    <div :style="sizeStyle(columns, rows)">
      <div
        class="cells"
        v-bind="dropZone(container)"
        @click.self="selection.select(undefined)"
        @dblclick.self="addAt"
      >
        <div
          v-for="(box, index) in spare"
          :key="`spare ${index}`"
          class="spare"
          :class="{ absent: container.grid?.cells }"
          :style="boxStyle(box)"
        />
        <ItemTile
          v-for="occupant in shown"
          :key="occupant.placement?.step"
          v-bind="tileOf(occupant)"
          :named="occupant.width > 1 && occupant.height > 1"
          :overlapping="layout.overlapping.has(occupant)"
          :box="placeOf(occupant.position, occupant)"
          :tabindex="occupant === tabStop ? 0 : -1"
        />
        <DropPreview
          v-if="carried && aimed?.container === container"
          :style="placeOf(aimed.position, footprint(carried, aimed))"
        />
      </div>
    </div>
  </div>
</template>

<style scoped>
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
.spare {
  background: var(--sunken);
  opacity: 0.6;
  pointer-events: none;
}
.absent {
  opacity: 1;
}
</style>
