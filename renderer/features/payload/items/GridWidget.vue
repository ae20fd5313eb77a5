<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { Container } from '#shared/payload/containers/container'
import { gridLayout } from '#shared/views/items/container-layout'
import { arrange, canArrange } from '#shared/views/items/item-edits'
import { LayoutDashboard, Plus } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { useAdding } from './adding'
import { useContainerFindings } from './tiles'
import GridCells from './GridCells.vue'

/** Narrower grids have no room for words on their button. */
const WIDE_COLUMNS = 10

const { container } = defineProps<{ container: Container; title: string }>()
const { preset, perform, inventory } = useEditing()
const findingsIn = useContainerFindings()
const add = useAdding()

const note = computed(() => {
  const { columns = 1, rows = 1, known, cells = columns * rows } = container.grid ?? {}
  if (!canArrange(container) || known?.rows !== rows)
    return countOf(container.occupants.length, container.items.noun)
  const taken = gridLayout(container).drawn.reduce((sum, { width, height }) => sum + width * height, 0)
  return `${Math.round((100 * taken) / cells)}% full`
})
const addition = computed(() => ({
  icon: Plus,
  disabled: preset.isLocked,
  onClick: (): Promise<void> => add({ container, position: undefined }),
}))
</script>

<template>
  <WidgetFrame :title :note :findings="findingsIn(container)" class="grid-widget">
    <template #actions>
      <UiIconButton
        v-if="canArrange(container)"
        small
        :icon="LayoutDashboard"
        label="Auto-arrange"
        :disabled="preset.isLocked"
        @click="perform(arrange(inventory, container))"
      />
      <UiButton v-if="(container.grid?.columns ?? 0) >= WIDE_COLUMNS" small v-bind="addition"
        >Add {{ container.items.noun }}</UiButton
      >
      <UiIconButton v-else small :label="`Add ${container.items.noun}`" v-bind="addition" />
    </template>
    <div class="container-panel"><GridCells :container /></div>
  </WidgetFrame>
</template>

<style scoped>
.grid-widget {
  min-width: 150px;
  max-width: 100%;
}
.container-panel {
  align-self: flex-start;
  max-width: 100%;
}
</style>
