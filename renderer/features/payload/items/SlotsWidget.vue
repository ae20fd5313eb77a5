<script setup lang="ts">
import { slotBoxes } from '#shared/views/items/container-layout'
import type { Container } from '#shared/payload/containers/container'
import { computed } from 'vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { boxStyle, sizeStyle } from './boxes'
import ItemSlot from './ItemSlot.vue'
import { useContainerFindings } from './tiles'

const { container } = defineProps<{ container: Container; title: string }>()
const { inventory } = useEditing()
const findingsIn = useContainerFindings()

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
    :findings="findingsIn(container)"
  >
    <div class="container-panel">
      <p v-if="boxes.length === 0" class="none muted small">
        Nothing is here, and the project names no slots.
      </p>
      <div v-else class="doll" :style="size">
        <div v-for="box in boxes" :key="`${box.x} ${box.y}`" class="place" :style="boxStyle(box)">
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
.none {
  max-width: 180px;
  padding: var(--space-2);
}
.place {
  display: grid;
  grid-template: 100% / 100%;
}
</style>
