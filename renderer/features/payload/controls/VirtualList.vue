<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef } from 'vue'

const {
  items,
  rowHeight,
  rowRole = 'listitem',
} = defineProps<{ items: readonly Item[]; rowHeight: number; rowRole?: string }>()

const scroller = useTemplateRef('scroller')
const count = computed(() => items.length)
const virtualizer = useVirtualizer(
  computed(() => ({
    count: count.value,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan: 4,
  })),
)
const indexes = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index }) => index)
    .filter((index) => index < count.value),
)

/** Brings a row into view, and as many of the `following` rows as fit below it. */
function scrollTo(index: number, following = 0): void {
  const element = scroller.value
  if (!element || index < 0) return
  const top = index * rowHeight
  const height = Math.min((1 + following) * rowHeight, element.clientHeight)
  if (top < element.scrollTop || top + height > element.scrollTop + element.clientHeight)
    element.scrollTop = top - (element.clientHeight - height) / 2
}

defineExpose({ scrollTo })
</script>

<template>
  <div ref="scroller" class="virtual-list" :role="rowRole === 'row' ? 'rowgroup' : 'list'">
    <div role="none" :style="{ height: `${count * rowHeight}px` }">
      <div
        v-for="index in indexes"
        :key="index"
        class="virtual-row"
        :role="rowRole"
        :style="`top:${index * rowHeight}px;height:${rowHeight}px`"
      >
        <slot :item="items[index] as Item" :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.virtual-list {
  position: relative;
  min-height: 0;
  overflow: hidden auto;
}
.virtual-row {
  position: absolute;
  right: 0;
  left: 0;
  display: grid;
  grid-template: 100% / 100%;
  contain: strict;
}
</style>
