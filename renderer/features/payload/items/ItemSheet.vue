<script setup lang="ts">
import { describePlace } from '#shared/payload/naming'
import type { ItemWidget } from '#shared/payload/containers/binding'
import { containerTitle } from '#shared/payload/containers/spot-words'
import { canTurn, lacksSizes } from '#shared/payload/containers/container'
import { slotBoxes } from '#shared/views/items/container-layout'
import { computed, useTemplateRef } from 'vue'
import { describeShortcut } from '../../../ui/shortcuts'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'
import { isTall } from './boxes'
import CarryHint from './CarryHint.vue'
import { provideCarrying } from './carrying'
import { useItemClipboard } from './clipboard'
import ContainerTree from './ContainerTree.vue'
import GridWidget from './GridWidget.vue'
import MisplacedTray from './MisplacedTray.vue'
import SlotsWidget from './SlotsWidget.vue'
import SocketsWidget from './SocketsWidget.vue'

const COMPONENTS = { grid: GridWidget, slots: SlotsWidget, sockets: SocketsWidget }

/** How many cells make the sheet's width. A small inventory gets larger cells, and a large one wraps. */
const [FEWEST_ACROSS, MOST_ACROSS] = [14, 20]

const { widgets } = defineProps<{ widgets: ItemWidget[] }>()
const { preset, payload, inventory } = useEditing()
const sheet = useTemplateRef('sheet')
const { preview, occupant, spot, isByKeyboard } = provideCarrying(sheet)
useItemClipboard(sheet)

const containers = computed(() =>
  widgets.flatMap((widget) => {
    const own = inventory.value.containers.filter(
      (container) => container.widget === widget && container.collection.name === widget.collection,
    )
    return own.map((container) => ({
      container,
      component: COMPONENTS[container.kind === 'list' ? 'sockets' : widget.type],
      title: own.some(({ list }) => list !== container.list)
        ? describePlace(payload.value, container.list)
        : containerTitle(inventory.value, container),
    }))
  }),
)
const across = computed(() => {
  const widths = containers.value.map(({ container }) =>
    container.grid
      ? container.grid.columns
      : Math.max(4, ...slotBoxes(inventory.value, container).map(({ x, width }) => x + width)),
  )
  // A third container and each after it need a cell more, for the margins.
  const cells = widths.reduce((sum, width) => sum + width, Math.max(0, widths.length - 2))
  return Math.min(Math.max(cells, FEWEST_ACROSS), MOST_ACROSS)
})
const keys = computed(() => {
  const turn = spot.value && canTurn(spot.value.container) ? ['R turns'] : []
  return (
    isByKeyboard.value ? ['Arrows move', ...turn, 'Tab jumps', 'Enter drops', 'Esc cancels'] : turn
  ).join(' · ')
})
const hasUnsizedItems = computed(() => containers.value.some(({ container }) => lacksSizes(container)))
const hasSpareCells = computed(() =>
  inventory.value.containers.some(
    ({ grid }) => grid && (grid.known.columns < grid.columns || grid.known.rows < grid.rows),
  ),
)
const hasTallBag = computed(() => containers.value.some(({ container }) => isTall(container)))
</script>

<template>
  <div
    ref="sheet"
    class="item-sheet"
    :class="{ 'has-tall-bag': hasTallBag }"
    :style="{ '--across': across }"
    @keydown="moveFocus($event, '.item-tile, .item-slot > .empty')"
  >
    <component
      :is="component"
      v-for="{ container, component, title } in containers"
      :key="container.id"
      :container
      :title
    />
    <MisplacedTray />
    <ContainerTree :widgets />
    <p v-if="!preset.isLocked" class="help muted small">
      Drag to move, or press Space on an item. Double-click an empty cell to add there.
      {{ describeShortcut('Mod+click') }} selects several, to copy or cut.
      <template v-if="hasUnsizedItems"
        >Each item is drawn as one cell, though the game may give it more.
      </template>
      <template v-if="hasSpareCells"
        >Faint cells may not exist in the game, since the project gives no size.</template
      >
    </p>
    <CarryHint :words="preview?.words" :keys="occupant && keys" />
  </div>
</template>

<style scoped>
/* As a length it is worked out once. As text it would have every tile restyled whenever the pane's height changes. */
@property --cell {
  syntax: '<length>';
  inherits: true;
  initial-value: 32px;
}
/* A set of slots and a bag, some twenty cells in all, stay side by side, so that a drag between them never scrolls. */
.item-sheet {
  /* The margin includes a scroll bar, which `cqw` does not take off in Chromium 114. */
  --cell: clamp(24px, (100cqw - 80px - var(--bag-scroll-bar, 0px)) / var(--across), 64px);
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
}
.has-tall-bag {
  --bag-scroll-bar: 10px;
}
.item-sheet :deep(.container-panel) {
  padding: 5px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--sunken);
}
.misplaced-tray,
.container-tree,
.sockets-widget,
.help {
  flex: 1 1 100%;
}
.sockets-widget,
.help {
  order: 1;
}

@container (max-width: 600px) {
  .item-sheet {
    --cell: max(22px, (100cqw - 68px - var(--bag-scroll-bar, 0px)) / var(--across));
    column-gap: var(--space-2);
  }
  .item-sheet :deep(.container-panel) {
    padding: 3px;
  }
}
</style>
