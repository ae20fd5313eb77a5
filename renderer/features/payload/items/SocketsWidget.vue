<script setup lang="ts">
import type { Container } from '#shared/payload/containers/container'
import { fitProblem } from '#shared/views/items/move-plan'
import { Plus } from '@lucide/vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { useAdding } from './adding'
import { dropZone } from './aiming'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import GridCells from './GridCells.vue'
import ItemTile from './ItemTile.vue'
import SlotLines from './SlotLines.vue'
import { useTiles } from './tiles'

defineProps<{ container: Container; title: string }>()
const { preset, marks, inventory } = useEditing()
const tileOf = useTiles()
const { occupant: carried, spot: aimed } = useCarrying()
const add = useAdding()
</script>

<template>
  <WidgetFrame :title :findings="marks.within(container.list)" class="sockets-widget">
    <template #actions>
      <UiIconButton
        small
        :icon="Plus"
        :label="`Add ${container.collection.noun}`"
        :disabled="preset.isLocked"
        @click="add({ container, position: undefined })"
      />
    </template>
    <div
      class="container-panel socketed"
      :class="{ accepting: carried && !fitProblem(inventory, carried, { container, position: undefined }) }"
      v-bind="dropZone(container)"
    >
      <div v-for="(occupant, index) in container.occupants" :key="index" class="owner">
        <div class="holder row">
          <ItemTile v-bind="tileOf(occupant)" />
          <strong class="truncate">{{ inventory.nameOf(occupant) }}</strong>
        </div>
        <div
          v-for="sockets in occupant.inner?.filter(({ widget }) => widget)"
          :key="sockets.id"
          class="sockets"
        >
          <GridCells v-if="sockets.grid" :container="sockets" />
          <SlotLines v-else :container="sockets" />
        </div>
      </div>
      <p v-if="container.occupants.length === 0" class="none muted small">
        {{ preset.isLocked ? 'None.' : `Drag a ${container.collection.noun} here, or add one.` }}
      </p>
      <DropPreview v-if="aimed?.container === container" />
    </div>
  </WidgetFrame>
</template>

<style scoped>
.socketed {
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
  align-content: start;
  gap: var(--space-2) var(--space-4);
}
.socketed.accepting {
  border-color: var(--success);
}
.holder > :first-child {
  flex: none;
  width: 38px;
  height: 38px;
}
.sockets {
  margin-left: 19px;
  padding-left: 6px;
  border-left: 1px solid var(--border-strong);
}
.none {
  padding: var(--space-3);
  text-align: center;
}
</style>
