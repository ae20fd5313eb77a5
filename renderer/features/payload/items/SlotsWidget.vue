<script setup lang="ts">
import { slotBoxes } from '#shared/views/items/container-layout'
import type { Container } from '#shared/views/items/inventory'
import { computed } from 'vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { boxStyle, sizeStyle } from './boxes'
import ItemSlot from './ItemSlot.vue'

const { container } = defineProps<{ container: Container; title: string }>()
const { marks, inventory } = useEditing()

const boxes = computed(() => slotBoxes(inventory.value, container))
const size = computed(() =>
  sizeStyle(
    Math.max(4, ...boxes.value.map((box) => box.x + box.width)),
    Math.max(1, ...boxes.value.map((box) => box.y + box.height)),
  ),
)
</script>

<template>
  <WidgetFrame
    :title
    :note="`${boxes.filter((box) => box.occupant).length} of ${boxes.length}`"
    :findings="marks.within(container.list)"
  >
    <div class="container-panel">
      <div class="doll" :style="size">
        <div v-for="box in boxes" :key="String(box.position)" class="place" :style="boxStyle(box)">
          <ItemSlot :container :box />
        </div>
      </div>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.doll {
  position: relative;
}
.place {
  display: grid;
  grid-template: 100% / 100%;
}
</style>
