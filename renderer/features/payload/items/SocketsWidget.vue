<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Rack } from '#shared/views/board'
import { misfit } from '#shared/views/move-plan'
import { slotBoxes } from '#shared/views/rack-layout'
import UiIconButton from '../../../ui/UiIconButton.vue'
import { useEditing } from '../editing'
import WidgetFrame from '../WidgetFrame.vue'
import { useAdding } from './adding'
import { dropZone } from './aiming'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import SlotWell from './SlotWell.vue'

defineProps<{ rack: Rack; title: string }>()
const { preset, marks } = useEditing()
const { board, piece: carried, spot: aimed } = useCarrying()
const add = useAdding()
</script>

<template>
  <WidgetFrame :title :findings="marks.within(rack.list)" class="sockets-widget">
    <template #actions>
      <UiIconButton
        small
        :icon="Plus"
        :label="`Add ${rack.collection.noun}`"
        :disabled="preset.isLocked"
        @click="add({ rack, position: undefined })"
      />
    </template>
    <div
      class="rack-panel stand"
      :class="{ welcoming: carried && !misfit(board, carried, { rack, position: undefined }) }"
      v-bind="dropZone(rack)"
    >
      <div v-for="(piece, index) in rack.pieces" :key="index" class="container">
        <ItemTile :piece class="holder" />
        <strong class="small truncate">{{ board.nameOf(piece) }}</strong>
        <div v-if="piece.sockets" class="sockets">
          <SlotWell v-for="box in slotBoxes(board, piece.sockets)" :key="box.x" :rack="piece.sockets" :box />
        </div>
      </div>
      <p v-if="rack.pieces.length === 0" class="none muted small">
        {{ preset.isLocked ? 'None.' : `Drag a ${rack.collection.noun} here, or add one.` }}
      </p>
      <DropPreview v-if="aimed?.rack === rack" />
    </div>
  </WidgetFrame>
</template>

<style scoped>
.stand {
  --socket: clamp(32px, var(--cell), 44px);
  position: relative;
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  align-content: flex-start;
  gap: var(--space-2) var(--space-5);
}
.stand.welcoming {
  border-color: var(--success);
}
.container {
  display: grid;
  grid-template: auto 1fr / auto minmax(0, 1fr);
  gap: 0 var(--space-1);
}
.holder {
  grid-row: span 2;
  width: calc(var(--socket) + 18px);
  height: calc(var(--socket) + 18px);
}
strong {
  padding-left: 2px;
  font-weight: 500;
  line-height: 18px;
}
.sockets {
  display: flex;
  flex-wrap: wrap;
}
.sockets > * {
  width: var(--socket);
  height: var(--socket);
}
.none {
  margin: auto;
  padding: var(--space-3);
  text-align: center;
}
</style>
