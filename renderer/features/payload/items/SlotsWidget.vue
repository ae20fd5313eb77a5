<script setup lang="ts">
import { computed } from 'vue'
import type { Rack } from '#shared/views/items/board'
import { slotBoxes } from '#shared/views/items/rack-layout'
import { useEditing } from '../editing'
import WidgetFrame from '../WidgetFrame.vue'
import { boxStyle, sizeStyle } from './boxes'
import SlotWell from './SlotWell.vue'

const { rack } = defineProps<{ rack: Rack; title: string }>()
const { marks, board } = useEditing()

const boxes = computed(() => slotBoxes(board.value, rack))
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
    :note="`${boxes.filter((box) => box.piece).length} of ${boxes.length}`"
    :findings="marks.within(rack.list)"
  >
    <div class="rack-panel">
      <div class="doll" :style="size">
        <div v-for="box in boxes" :key="String(box.position)" class="place" :style="boxStyle(box)">
          <SlotWell :rack :box />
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
