<script setup lang="ts">
import type { Collection } from '#shared/formats/project/game-model'
import { toPointer } from '#shared/json/pointer'
import { fieldIn, type Field } from '#shared/views/field'
import { setValue } from '#shared/views/field-edits'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { canTurn, type Occupant } from '#shared/payload/containers/container'
import { entriesFor } from '#shared/views/items/new-item'
import { moveItem, swapItem, turnItem } from '#shared/views/items/item-edits'
import { reachableContainers } from '#shared/views/items/container-tree'
import { destinationsOf } from '#shared/views/items/move-plan'
import { entryOption, type Option } from '#shared/views/options'
import { ArrowRightLeft, CopyPlus, ListTree, MoveRight, RotateCw, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { MenuAction } from '../../../ui/types'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import UiMenu from '../../../ui/UiMenu.vue'
import OptionPicker from '../controls/OptionPicker.vue'
import { useEditing } from '../editing/editing'

const { field, collection, occupant } = defineProps<{
  field: Field
  collection: Collection | undefined
  occupant: Occupant | undefined
}>()
const { preset, payload, inventory, perform, remove, duplicate } = useEditing()

const idField = computed(() => {
  const catalog = collection?.catalog
  return catalog?.id !== undefined && preset.game.catalog.has(catalog.table)
    ? fieldIn(field, catalog.id)
    : undefined
})

function swaps(): Option[] {
  const spot = occupant?.container && { container: occupant.container, position: occupant.position }
  const entries = collection ? entriesFor(inventory.value, collection, spot) : []
  return entries.map((entry) => entryOption(preset.game, collection, entry))
}

function swap({ entry, json }: Option): void {
  if (occupant && entry) perform(swapItem(inventory.value, occupant, entry))
  else if (idField.value) perform(setValue(payload.value, idField.value, json))
}

const isMoveMenuOpen = ref(false)
const moves = computed((): MenuAction[] => {
  if (!occupant || !isMoveMenuOpen.value) return []
  const actions = destinationsOf(inventory.value, occupant, reachableContainers(inventory.value)).map(
    (spot) => ({
      label: describeSpot(inventory.value, spot),
      run: () => perform(moveItem(inventory.value, occupant, spot)),
    }),
  )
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
    <UiMenu v-if="occupant?.item" v-model:open="isMoveMenuOpen" :items="moves">
      <UiButton small :icon="MoveRight" :disabled="preset.isLocked">Move to</UiButton>
    </UiMenu>
    <UiIconButton
      v-if="occupant?.container && canTurn(occupant.container)"
      small
      :icon="RotateCw"
      label="Turn"
      :disabled="preset.isLocked"
      @click="perform(turnItem(inventory, occupant))"
    />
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
