<script setup lang="ts">
import type { WidgetOf } from '#shared/formats/project/views'
import { setState, statedTags, type StatedTag } from '#shared/views/widgets/states'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import UiBadge from '../../../ui/UiBadge.vue'
import UiSearch from '../../../ui/UiSearch.vue'
import VirtualList from '../controls/VirtualList.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { startDrag } from '../editing/drag'
import { useEditing } from '../editing/editing'
import { afterLayout, moveFocus } from '../editing/focus'
import { useSelection } from '../editing/selection'
import StateCard from './StateCard.vue'

const CARD_HEIGHT = 68

const { widget } = defineProps<{ widget: WidgetOf<'states'> }>()
const { preset, payload, perform } = useEditing()
const selection = useSelection()

const query = ref('')
const columns = computed(() => {
  const wanted = query.value.trim().toLowerCase()
  const tags = statedTags(payload.value, widget).filter(({ name }) => name.toLowerCase().includes(wanted))
  const column = (label: string, state: number): { label: string; state: number; tags: StatedTag[] } => ({
    label,
    state,
    tags: tags.filter((tag) => tag.state === state),
  })
  const mixed = column('Mixed state', -1)
  return [
    ...widget.states.map(({ label }, state) => column(label, state)),
    ...(mixed.tags.length > 0 ? [mixed] : []),
  ]
})

const inventory = useTemplateRef('inventory')
const lists = new Map<number, { scrollTo: (index: number) => void } | null>()
const aimed = shallowRef<number>()

function bringIntoView(isWanted: (tag: StatedTag) => boolean): void {
  for (const { state, tags } of columns.value) lists.get(state)?.scrollTo(tags.findIndex(isWanted))
}

watch(selection.turn, () => {
  query.value = ''
  bringIntoView((tag) => tag.mentions.some(({ element }) => selection.has(element)))
})

async function put(tag: StatedTag, index: number | undefined): Promise<void> {
  const state = widget.states[index ?? -1]
  if (!state || !perform(setState(payload.value, widget, tag, state))) return
  await afterLayout()
  bringIntoView(({ id }) => id === tag.id)
  await afterLayout()
  inventory.value?.querySelector<HTMLElement>(`[data-tag="${CSS.escape(tag.id)}"] button`)?.focus()
}

function drag(press: PointerEvent, tag: StatedTag): void {
  if (preset.isLocked) return
  startDrag(press, {
    move(under) {
      const column = under?.closest<HTMLElement>('[data-state]')
      aimed.value = column && inventory.value?.contains(column) ? Number(column.dataset.state) : undefined
    },
    end(isDropped) {
      if (isDropped) void put(tag, aimed.value)
      aimed.value = undefined
    },
  })
}
</script>

<template>
  <WidgetFrame
    :title="widget.title ?? ''"
    :note="preset.isLocked ? undefined : 'Drag a card to another state, or use its menu.'"
  >
    <template #actions
      ><div class="search row">
        <UiSearch v-model="query" :label="`Search ${widget.title?.toLowerCase() ?? ''}`" /></div
    ></template>
    <div ref="inventory" class="inventory" @keydown.capture="moveFocus($event, '.state-card button')">
      <div
        v-for="{ label, state, tags } in columns"
        :key="state"
        class="column"
        :class="{ aimed: aimed === state && state >= 0 }"
        role="group"
        :aria-label="label"
        :data-state="state"
      >
        <h4 class="row">
          {{ label }} <UiBadge :tone="state < 0 ? 'warning' : 'neutral'">{{ tags.length }}</UiBadge>
        </h4>
        <p v-if="tags.length === 0" class="muted small">None</p>
        <VirtualList
          v-else
          :ref="(list) => lists.set(state, list as never)"
          v-slot="{ item }"
          :items="tags"
          :row-height="CARD_HEIGHT"
          class="grow"
        >
          <StateCard
            :key="item.id"
            :tag="item"
            :widget
            @pointerdown="drag($event, item)"
            @put="put(item, $event)"
          />
        </VirtualList>
      </div>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.search {
  width: 200px;
}
.inventory {
  display: grid;
  grid-auto-columns: minmax(150px, 1fr);
  grid-auto-flow: column;
  gap: var(--space-2);
  margin-top: var(--space-1);
  overflow-x: auto;
}
.column {
  display: flex;
  flex-direction: column;
  height: calc(var(--list-height) + 32px);
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--sunken);
}
.aimed {
  border-color: var(--success);
  background: var(--success-soft);
}
h4,
p {
  flex: none;
  padding: var(--space-2) var(--space-3);
}
</style>
