<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { describePlace } from '#shared/payload/naming'
import type { ItemWidget } from '#shared/views/items/racks'
import { widgetTitle } from '#shared/views/widgets/widgets'
import CarryHint from './CarryHint.vue'
import { useEditing } from '../editing'
import { moveFocus } from '../focus'
import { isTall } from './boxes'
import { provideCarrying } from './carrying'
import GridWidget from './GridWidget.vue'
import SlotsWidget from './SlotsWidget.vue'
import SocketsWidget from './SocketsWidget.vue'
import StrayTray from './StrayTray.vue'

const COMPONENTS = { grid: GridWidget, slots: SlotsWidget, sockets: SocketsWidget }

const { widgets } = defineProps<{ widgets: ItemWidget[] }>()
const { preset, payload, board } = useEditing()
const { preview, piece, isByKeyboard } = provideCarrying(useTemplateRef('sheet'))

const racks = computed(() =>
  widgets.flatMap((widget) => {
    const own = board.value.racks.filter((rack) => rack.collection.name === widget.collection)
    return own.map((rack) => ({
      rack,
      component: COMPONENTS[widget.type],
      title: own.length > 1 ? describePlace(payload.value, rack.list) : widgetTitle(preset.game, widget),
    }))
  }),
)
const hasTallBag = computed(() => racks.value.some(({ rack }) => isTall(rack)))
</script>

<template>
  <div
    ref="sheet"
    class="item-sheet"
    :class="{ 'has-tall-bag': hasTallBag }"
    @keydown="moveFocus($event, '.item-tile, .slot-well > .empty')"
  >
    <component :is="component" v-for="{ rack, component, title } in racks" :key="rack.id" :rack :title />
    <StrayTray />
    <p v-if="!preset.isLocked" class="help muted small">
      Drag to move, or press Space on an item. Double-click an empty cell to add there.
    </p>
    <CarryHint
      :words="preview?.words"
      :keys="piece && isByKeyboard ? 'Arrows move · Tab jumps · Enter drops · Esc cancels' : undefined"
    />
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
  --cell: clamp(24px, (100cqw - 80px - var(--bag-scroll-bar, 0px)) / 20, 64px);
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2) var(--space-3);
}
.has-tall-bag {
  --bag-scroll-bar: 10px;
}
.item-sheet :deep(.rack-panel) {
  padding: 5px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--sunken);
}
.stray-tray,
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
    --cell: max(22px, (100cqw - 68px - var(--bag-scroll-bar, 0px)) / 20);
    column-gap: var(--space-2);
  }
  .item-sheet :deep(.rack-panel) {
    padding: 3px;
  }
}
</style>
