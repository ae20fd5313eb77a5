<script setup lang="ts">
import type { Collection } from '#shared/formats/project/game-model'
import { toPointer } from '#shared/json/pointer'
import { fieldIn, type Field } from '#shared/views/field'
import { setValue } from '#shared/views/field-edits'
import type { Piece } from '#shared/views/items/board'
import { entriesFor, moveItem, swapItem } from '#shared/views/items/item-edits'
import { destinationsOf } from '#shared/views/items/move-plan'
import { describeSpot } from '#shared/views/items/rack-layout'
import { entryOption, type Option } from '#shared/views/options'
import { ArrowRightLeft, CopyPlus, ListTree, MoveRight, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { MenuAction } from '../../../ui/types'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import UiMenu from '../../../ui/UiMenu.vue'
import OptionPicker from '../controls/OptionPicker.vue'
import { useEditing } from '../editing'

const { field, collection, piece } = defineProps<{
  field: Field
  collection: Collection | undefined
  piece: Piece | undefined
}>()
const { preset, payload, board, perform, remove, duplicate } = useEditing()

const idField = computed(() => {
  const catalog = collection?.catalog
  return catalog && preset.game.catalog.has(catalog.table) ? fieldIn(field, catalog.id) : undefined
})

function swaps(): Option[] {
  const spot = piece?.rack && { rack: piece.rack, position: piece.position }
  const entries = collection ? entriesFor(board.value, collection, spot) : []
  return entries.map((entry) => entryOption(preset.game, collection, entry))
}

function swap({ entry, json }: Option): void {
  if (piece && entry) perform(swapItem(board.value, piece, entry))
  else if (idField.value) perform(setValue(payload.value, idField.value, json))
}

const isMoveMenuOpen = ref(false)
const moves = computed((): MenuAction[] => {
  if (!piece || !isMoveMenuOpen.value) return []
  const actions = destinationsOf(board.value, piece).map((spot) => ({
    label: describeSpot(board.value, spot),
    run: () => perform(moveItem(board.value, piece, spot)),
  }))
  return actions.length > 0
    ? actions
    : [{ label: 'There is no room elsewhere', disabled: true, run: () => undefined }]
})
</script>

<template>
  <div class="element-actions row">
    <OptionPicker v-if="idField" :options="swaps" @pick="swap">
      <UiButton small :icon="ArrowRightLeft" :data-path="toPointer(idField.path)" :disabled="preset.isLocked"
        >Swap</UiButton
      >
    </OptionPicker>
    <UiMenu v-if="piece?.item" v-model:open="isMoveMenuOpen" :items="moves">
      <UiButton small :icon="MoveRight" :disabled="preset.isLocked">Move to</UiButton>
    </UiMenu>
    <span class="grow" />
    <UiIconButton
      small
      :icon="ListTree"
      label="Show in the form"
      @click="preset.reveal(field.path, 'form')"
    />
    <UiIconButton
      small
      :icon="CopyPlus"
      :label="`Duplicate ${collection?.noun ?? 'entry'}`"
      :disabled="preset.isLocked"
      @click="duplicate(field.path)"
    />
    <UiIconButton
      small
      :icon="Trash2"
      :label="`Delete ${collection?.noun ?? 'entry'}`"
      :disabled="preset.isLocked"
      @click="remove(field.path)"
    />
  </div>
</template>

<style scoped>
.element-actions {
  gap: var(--space-1);
}
</style>
