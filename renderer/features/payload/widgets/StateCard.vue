<script setup lang="ts">
import { capitalize, listOf } from '#shared/base/wording'
import type { WidgetOf } from '#shared/formats/project/views'
import { pathOf } from '#shared/json/pattern'
import type { StatedTag } from '#shared/views/widgets/states'
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import UiMenu from '../../../ui/UiMenu.vue'
import FindingMark from '../controls/FindingMark.vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'

const { tag, widget } = defineProps<{ tag: StatedTag; widget: WidgetOf<'states'> }>()
const emit = defineEmits<{ put: [state: number] }>()
const { preset, marks } = useEditing()
const selection = useSelection()

const states = computed(() =>
  widget.states.map(({ label }, state) => ({
    label,
    checked: state === tag.state,
    disabled: preset.isLocked,
    run: () => emit('put', state),
  })),
)
const detail = computed(() => {
  if (tag.state < 0) return `${capitalize(listOf(tag.mentions.map(({ collection }) => collection.noun)))}.`
  return tag.isKnown ? tag.entry.description : 'Not in the catalog.'
})
</script>

<template>
  <div
    class="state-card"
    :data-tag="tag.id"
    :data-selected="tag.mentions.some(({ element }) => selection.has(element)) || undefined"
  >
    <div class="title row">
      <strong class="grow truncate" :data-tooltip="tag.name">{{ tag.name }}</strong>
      <FindingMark :findings="tag.mentions.flatMap(({ element }) => marks.within(pathOf(element)))" />
      <UiMenu :items="states" align="end"
        ><UiIconButton small :icon="ChevronDown" :label="`State of ${tag.name}`"
      /></UiMenu>
    </div>
    <p class="muted">{{ detail }}</p>
  </div>
</template>

<style scoped>
.state-card {
  margin: 0 5px 5px;
  padding: 3px 2px 0 var(--space-2);
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--raised);
  cursor: grab;
  touch-action: none;
  user-select: none;
}
.state-card:is(:hover, [data-selected]) {
  border-color: var(--border-strong);
}
.title {
  gap: 2px;
}
strong {
  font-weight: 500;
}
p {
  display: -webkit-box;
  padding-right: var(--space-1);
  overflow: hidden;
  font-size: 11px;
  line-height: 14px;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
