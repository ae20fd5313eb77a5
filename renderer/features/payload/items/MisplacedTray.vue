<script setup lang="ts">
import { withSeparators } from '#shared/base/wording'
import { misplacedIn } from '#shared/views/items/container-layout'
import { subjectOfOccupant, type Occupant } from '#shared/payload/containers/container'
import { moveItem } from '#shared/views/items/item-edits'
import { MovePlan } from '#shared/views/items/move-plan'
import { computed, useTemplateRef, watch } from 'vue'
import UiButton from '../../../ui/UiButton.vue'
import VirtualList from '../controls/VirtualList.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import ItemTile from './ItemTile.vue'
import { useTiles } from './tiles'

const ROW_HEIGHT = 38

const { preset, perform, remove, inventory } = useEditing()
const tileOf = useTiles()
const selection = useSelection()
const misplaced = computed(() => misplacedIn(inventory.value))

const list = useTemplateRef<{ scrollTo: (index: number) => void }>('list')
watch(
  selection.turn,
  () =>
    list.value?.scrollTo(
      misplaced.value.findIndex(({ occupant }) => selection.has(occupant.item ?? occupant.placement)),
    ),
  { flush: 'post' },
)

function place(occupant: Occupant): void {
  const plan = new MovePlan(inventory.value)
  const spot =
    plan.firstFree(occupant) ??
    plan.firstFree(
      occupant,
      inventory.value.containers.filter(({ widget }) => widget),
    )
  perform(
    spot
      ? moveItem(inventory.value, occupant, spot)
      : { refused: `There is no room for ${inventory.value.nameOf(occupant)}.` },
  )
}
</script>

<template>
  <WidgetFrame
    v-if="misplaced.length > 0"
    title="Needs a place"
    :note="withSeparators(misplaced.length)"
    class="misplaced-tray"
  >
    <VirtualList
      ref="list"
      v-slot="{ item: { occupant, reason } }"
      :items="misplaced"
      :row-height="ROW_HEIGHT"
      class="misplaced"
    >
      <div class="entry row">
        <ItemTile v-bind="tileOf(occupant)" />
        <span class="truncate">{{ inventory.nameOf(occupant) }}</span>
        <span class="grow muted small truncate">{{ reason }}</span>
        <UiButton v-if="occupant.item" small :disabled="preset.isLocked" @click="place(occupant)"
          >Find a place</UiButton
        >
        <UiButton v-else small :disabled="preset.isLocked" @click="remove(subjectOfOccupant(occupant))"
          >Remove</UiButton
        >
      </div>
    </VirtualList>
  </WidgetFrame>
</template>

<style scoped>
.misplaced {
  max-height: 172px;
  border: 1px dashed var(--warning);
  border-radius: 8px;
  background: var(--sunken);
}
.entry {
  padding: 0 var(--space-2) 0 2px;
}
.item-tile {
  flex: none;
  width: 34px;
  height: 34px;
}
</style>
