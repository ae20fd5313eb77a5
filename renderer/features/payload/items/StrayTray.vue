<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { subjectOfPiece, type Piece } from '#shared/views/items/board'
import { moveItem } from '#shared/views/items/item-edits'
import { MovePlan } from '#shared/views/items/move-plan'
import { straysOf } from '#shared/views/items/rack-layout'
import UiButton from '../../../ui/UiButton.vue'
import { useEditing } from '../editing'
import { useSelection } from '../selection'
import VirtualList from '../VirtualList.vue'
import WidgetFrame from '../WidgetFrame.vue'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const ROW_HEIGHT = 38

const { preset, perform, remove, board } = useEditing()
const tileOf = useTiles()
const selection = useSelection()
const strays = computed(() => straysOf(board.value))

const list = useTemplateRef<{ scrollTo: (index: number) => void }>('list')
watch(
  selection.turn,
  () =>
    list.value?.scrollTo(strays.value.findIndex(({ piece }) => selection.has(piece.item ?? piece.placement))),
  { flush: 'post' },
)

function place(piece: Piece): void {
  const plan = new MovePlan(board.value)
  const spot = plan.firstFree(piece) ?? plan.firstFree(piece, board.value.racks)
  perform(
    spot
      ? moveItem(board.value, piece, spot)
      : { refused: `There is no room for ${board.value.nameOf(piece)}.` },
  )
}
</script>

<template>
  <WidgetFrame
    v-if="strays.length > 0"
    title="Needs a place"
    :note="strays.length.toLocaleString('en')"
    class="stray-tray"
  >
    <VirtualList
      ref="list"
      v-slot="{ item: { piece, reason } }"
      :items="strays"
      :row-height="ROW_HEIGHT"
      class="strays"
    >
      <div class="stray row">
        <ItemTile v-bind="tileOf(piece)" />
        <span class="truncate">{{ board.nameOf(piece) }}</span>
        <span class="grow muted small truncate">{{ reason }}</span>
        <UiButton v-if="piece.item" small :disabled="preset.isLocked" @click="place(piece)"
          >Find a place</UiButton
        >
        <UiButton v-else small :disabled="preset.isLocked" @click="remove(subjectOfPiece(piece))"
          >Remove</UiButton
        >
      </div>
    </VirtualList>
  </WidgetFrame>
</template>

<style scoped>
.strays {
  max-height: 172px;
  border: 1px dashed var(--warning);
  border-radius: 8px;
  background: var(--sunken);
}
.stray {
  padding: 0 var(--space-2) 0 2px;
}
.item-tile {
  flex: none;
  width: 34px;
  height: 34px;
}
</style>
