<script setup lang="ts">
import type { Widget } from '#shared/formats/project/views'
import { computed } from 'vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import ElementFinder from './ElementFinder.vue'
import ElementInspector from './ElementInspector.vue'

const { widgets } = defineProps<{ widgets: Widget[] }>()
const { preset, payload } = useEditing()
const selection = useSelection()

const inspectors = computed(() => widgets.filter((widget) => widget.type === 'inspector'))
const element = computed(() => selection.path.value && payload.value.at(selection.path.value))
const fields = computed(() => {
  const collection = preset.game.collectionAt(selection.path.value?.slice(0, -1) ?? [])
  return inspectors.value.find((widget) => widget.collection === collection?.name)?.fields
})
/** A tree already shows what a row holds. */
const omit = computed(() => widgets.flatMap((widget) => (widget.type === 'tree' ? widget.children : [])))
</script>

<template>
  <section v-if="element || inspectors[0]" class="inspector-pane" aria-label="Inspector">
    <ElementInspector v-if="element" :element :fields :omit />
    <ElementFinder v-else-if="inspectors[0]" :widget="inspectors[0]" />
  </section>
</template>

<style scoped>
.inspector-pane {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(280px, 31%, 380px);
  border-left: 1px solid var(--border);
  background: var(--surface);
  contain: strict;
}
</style>
