<script setup lang="ts">
import type { Size } from '#shared/payload/grid'
import { gridLayout } from '#shared/views/items/container-layout'
import type { Container, Occupant, Position } from '#shared/views/items/inventory'
import { arrange } from '#shared/views/items/item-edits'
import { LayoutDashboard, Plus } from '@lucide/vue'
import { useResizeObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import { useAdding } from './adding'
import { dropZone, spotUnder } from './aiming'
import { boxStyle, isTall, MAX_ROWS_IN_VIEW, sizeStyle } from './boxes'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const { container } = defineProps<{ container: Container; title: string }>()
const { preset, marks, perform, inventory } = useEditing()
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
  const [first, end] = [firstRow.value * width, (firstRow.value + MAX_ROWS_IN_VIEW + 1) * width]
  return ({ position, height }: Occupant): boolean =>
    Number(position) + height * width >= first && Number(position) < end
})
const shown = computed(() => {
  const [isInView, held] = [inView.value, carried.value]
  return layout.value.drawn.filter((occupant) => isInView(occupant) || occupant === held)
})
const isSelected = (occupant: Occupant): boolean => selection.has(occupant.item ?? occupant.placement)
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
  const oneCell = { items: container.items, item: undefined, entry: undefined, width: 1, height: 1 }
  const spot = spotUnder(inventory.value, oneCell, event.target as Element, event, { x: 0.5, y: 0.5 })
  if (spot && !preset.isLocked) void add(spot)
}
</script>

<template>
  <WidgetFrame :title :note :findings="marks.within(container.list)" class="grid-widget">
    <template #actions>
      <UiIconButton
        small
        :icon="LayoutDashboard"
        label="Auto-arrange"
        :disabled="preset.isLocked"
        @click="perform(arrange(inventory, container))"
      />
      <UiButton small :icon="Plus" :disabled="preset.isLocked" @click="add({ container, position: 0 })">
        Add {{ container.items.noun }}
      </UiButton>
    </template>
    <div class="container-panel">
      <div
        ref="scroller"
        class="scroller"
        :class="{ scrolls: isTall(container) }"
        :style="{ maxHeight: `calc(${MAX_ROWS_IN_VIEW} * var(--cell) + 1px)` }"
        @scroll.passive="trackScroll"
      >
        <div :style="sizeStyle(columns, rows)">
          <div
            class="cells"
            v-bind="dropZone(container)"
            @click.self="selection.select(undefined)"
            @dblclick.self="addAt"
          >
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
              :style="placeOf(aimed.position, carried)"
            />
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
