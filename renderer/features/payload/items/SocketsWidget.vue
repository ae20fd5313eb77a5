<script setup lang="ts">
import { Plus } from '@lucide/vue'
import type { Rack } from '#shared/views/items/board'
import { misfit } from '#shared/views/items/move-plan'
import { slotBoxes } from '#shared/views/items/rack-layout'
import UiIconButton from '../../../ui/UiIconButton.vue'
import { useEditing } from '../editing'
import WidgetFrame from '../WidgetFrame.vue'
import { useAdding } from './adding'
import { dropZone } from './aiming'
import { useCarrying } from './carrying'
import DropPreview from './DropPreview.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'
import SlotWell from './SlotWell.vue'

defineProps<{ rack: Rack; title: string }>()
const { preset, marks, board } = useEditing()
const tileOf = useTiles()
const { piece: carried, spot: aimed } = useCarrying()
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
        <div class="line holder row">
          <ItemTile v-bind="tileOf(piece)" />
          <strong class="truncate">{{ board.nameOf(piece) }}</strong>
        </div>
        <template v-if="piece.sockets">
          <div v-for="box in slotBoxes(board, piece.sockets)" :key="box.x" class="line socket row small">
            <SlotWell :rack="piece.sockets" :box />
            <div class="grow">
              <p class="truncate" :class="{ muted: !box.piece }">
                {{ box.piece ? board.nameOf(box.piece) : 'Empty' }}
              </p>
              <p class="effect muted truncate">{{ box.piece?.entry?.description }}</p>
            </div>
          </div>
        </template>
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
  position: relative;
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(210px, 1fr));
  align-content: start;
  gap: var(--space-2) var(--space-4);
}
.stand.welcoming {
  border-color: var(--success);
}
.line > :first-child {
  flex: none;
  width: 32px;
  height: 32px;
}
.holder > :first-child {
  width: 38px;
  height: 38px;
}
.socket {
  margin-left: 19px;
  padding-left: 6px;
  border-left: 1px solid var(--border-strong);
  line-height: 14px;
}
.effect {
  font-size: 11px;
}
.none {
  padding: var(--space-3);
  text-align: center;
}
</style>
