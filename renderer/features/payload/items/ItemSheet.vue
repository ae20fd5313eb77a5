<script setup lang="ts">
import { describePlace } from '#shared/payload/naming'
import type { ItemWidget } from '#shared/views/items/container-binding'
import { widgetTitle } from '#shared/views/widget-title'
import { computed, useTemplateRef } from 'vue'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'
import { isTall } from './boxes'
import CarryHint from './CarryHint.vue'
import { provideCarrying } from './carrying'
import GridWidget from './GridWidget.vue'
import MisplacedTray from './MisplacedTray.vue'
import SlotsWidget from './SlotsWidget.vue'
import SocketsWidget from './SocketsWidget.vue'

const COMPONENTS = { grid: GridWidget, slots: SlotsWidget, sockets: SocketsWidget }

const { widgets } = defineProps<{ widgets: ItemWidget[] }>()
const { preset, payload, inventory } = useEditing()
const { preview, occupant, isByKeyboard } = provideCarrying(useTemplateRef('sheet'))

const containers = computed(() =>
  widgets.flatMap((widget) => {
    const own = inventory.value.containers.filter(
      (container) => container.collection.name === widget.collection,
    )
    return own.map((container) => ({
      container,
      component: COMPONENTS[widget.type],
      title: own.length > 1 ? describePlace(payload.value, container.list) : widgetTitle(preset.game, widget),
    }))
  }),
)
const hasTallBag = computed(() => containers.value.some(({ container }) => isTall(container)))
</script>

<template>
  <div
    ref="sheet"
    class="item-sheet"
    :class="{ 'has-tall-bag': hasTallBag }"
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
    <p v-if="!preset.isLocked" class="help muted small">
      Drag to move, or press Space on an item. Double-click an empty cell to add there.
    </p>
    <CarryHint
      :words="preview?.words"
      :keys="occupant && isByKeyboard ? 'Arrows move · Tab jumps · Enter drops · Esc cancels' : undefined"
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
.item-sheet :deep(.container-panel) {
  padding: 5px;
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--sunken);
}
.misplaced-tray,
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
  .item-sheet :deep(.container-panel) {
    padding: 3px;
  }
}
</style>
