<script setup lang="ts">
import type { Container } from '#shared/payload/containers/container'
import { slotBoxes, type SlotBox } from '#shared/views/items/container-layout'
import { computed } from 'vue'
import { useEditing } from '../editing/editing'
import ItemSlot from './ItemSlot.vue'

/** The sockets or slots inside an item, one to a line. A plain list ends in an empty one. */
const { container } = defineProps<{ container: Container }>()
const { inventory } = useEditing()

const boxes = computed((): SlotBox[] =>
  container.kind === 'list'
    ? [...container.occupants, undefined].map((occupant) => ({
        x: 0,
        y: 0,
        width: 1,
        height: 1,
        position: undefined,
        title: '',
        occupant,
      }))
    : slotBoxes(inventory.value, container).map((box) => ({ ...box, width: 1, height: 1 })),
)
const nameOf = ({ occupant }: SlotBox): string => (occupant ? inventory.value.nameOf(occupant) : 'Empty')
const detailOf = (box: SlotBox): string | undefined =>
  container.kind !== 'slots'
    ? box.occupant?.entry?.description
    : nameOf(box).startsWith(box.title)
      ? undefined
      : box.title
</script>

<template>
  <div v-for="(box, index) in boxes" :key="index" class="slot-line row small">
    <ItemSlot :container :box />
    <div class="grow">
      <p class="truncate" :class="{ muted: !box.occupant }">{{ nameOf(box) }}</p>
      <p class="detail muted truncate">{{ detailOf(box) }}</p>
    </div>
  </div>
</template>

<style scoped>
.slot-line {
  line-height: 14px;
}
.item-slot {
  width: 32px;
  height: 32px;
}
.detail {
  font-size: 11px;
}
</style>
