<script setup lang="ts">
import { humanize, listOf } from '#shared/base/wording'
import { entryName } from '#shared/formats/project/catalog'
import type { WidgetOf } from '#shared/formats/project/views'
import { pathOf } from '#shared/json/pattern'
import { fromPointer } from '#shared/json/pointer'
import { settingsOf } from '#shared/views/elements'
import { fieldAt } from '#shared/views/field'
import { colorOf, lookOf, type Look } from '#shared/views/look'
import { widgetTitle } from '#shared/views/widget-title'
import { graphOf, setCurrentNode, type GraphNode } from '#shared/views/widgets/graph'
import { listsOf } from '#shared/views/widgets/rows'
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import UiEmpty from '../../../ui/UiEmpty.vue'
import FindingMark from '../controls/FindingMark.vue'
import ValueControl from '../controls/ValueControl.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'

const { widget } = defineProps<{ widget: WidgetOf<'graph'> }>()
const { preset, payload, marks, perform } = useEditing()

const collection = computed(() => preset.game.collection(widget.collection))
const graph = computed(() => graphOf(payload.value, widget))
const current = computed(() => fieldAt(payload.value, fromPointer(widget.current ?? '')))
const tabStop = computed(() => graph.value.nodes.find((node) => node.isCurrent) ?? graph.value.nodes[0])
/** A map with few rows of nodes leaves the rest of the tab in view. */
const maxHeight = computed(() => `${120 + 70 * new Set(graph.value.nodes.map(({ y }) => y)).size}px`)
const groups = computed(() =>
  preset.game.catalog.entries(settingsOf(preset.game, collection.value).color?.table ?? ''),
)
const flags = computed(() => {
  const [list = []] = listsOf(payload.value, { type: 'list', collection: widget.collection })
  const titleOf = (field: string | undefined, values: unknown[] | undefined): string | undefined =>
    values
      ? listOf(
          values.map((value) => humanize(String(value).replace(/^.*::/, ''))),
          'or',
        )
      : field && fieldAt(payload.value, [...list, 0, ...fromPointer(field)]).title
  return {
    reached: titleOf(widget.reached, widget.reachedValues),
    done: titleOf(widget.done, widget.doneValues),
  }
})

const look = ({ entry }: GraphNode): Look => lookOf(preset.game, collection.value, entry)
const percent = (fraction: number): string => `${fraction * 100}%`
const summary = (node: GraphNode): string =>
  [
    ...look(node).facts,
    node.isDone ? flags.value.done : node.isReached && flags.value.reached,
    node.entry.description,
  ]
    .filter(Boolean)
    .join(' · ')
</script>

<template>
  <WidgetFrame
    :title="widgetTitle(preset.game, widget)"
    :note="preset.isLocked || !widget.current ? undefined : `Click a ${collection.noun} to start there.`"
  >
    <template v-if="widget.current" #actions>
      <FindingMark :findings="marks.within(current.path)" />
      <span class="muted small" aria-hidden="true">{{ current.title }}</span>
      <ValueControl :field="current" class="current" />
    </template>
    <div class="graph" :style="{ maxHeight }">
      <UiEmpty v-if="graph.nodes.length === 0" title="There is no map to draw">{{
        collection.catalog
          ? `The catalog has no entries in "${collection.catalog.table}".`
          : `This save has no ${collection.noun} yet.`
      }}</UiEmpty>
      <div v-else class="plot" @keydown="moveFocus($event, '.node')">
        <svg aria-hidden="true">
          <line
            v-for="([from, to], index) in graph.edges"
            :key="index"
            :class="{ travelled: from.isReached && to.isReached }"
            :x1="percent(from.x)"
            :y1="percent(from.y)"
            :x2="percent(to.x)"
            :y2="percent(to.y)"
          />
        </svg>
        <button
          v-for="node in graph.nodes"
          :key="node.id"
          type="button"
          class="node"
          :style="{ left: percent(node.x), top: percent(node.y), '--tint': look(node).color }"
          :aria-label="node.name"
          :aria-description="summary(node)"
          :aria-pressed="node.isCurrent"
          :data-tooltip="summary(node)"
          :tabindex="node === tabStop ? 0 : -1"
          @click="perform(setCurrentNode(payload, widget, node))"
        >
          <span class="dot" :class="{ reached: node.isReached, done: node.isDone }"
            ><MapPin v-if="node.isCurrent" :size="14"
          /></span>
          <span class="name row" :class="{ muted: !node.isReached && !node.isCurrent }">
            {{ node.name }}
            <FindingMark :findings="node.mentions.flatMap(({ element }) => marks.within(pathOf(element)))" />
          </span>
        </button>
      </div>
      <ul class="legend row muted small">
        <li v-for="group in groups" :key="group.id" class="row" :style="{ '--tint': colorOf(group) }">
          <span class="dot done" />{{ entryName(group) }}
        </li>
        <li v-if="flags.reached" class="row flag"><span class="dot reached" />{{ flags.reached }}</li>
        <li v-if="flags.done" class="row"><span class="dot done" />{{ flags.done }}</li>
      </ul>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.current {
  width: 180px;
}
.graph {
  display: flex;
  flex-direction: column;
  height: clamp(340px, 100cqh - 96px, 600px);
  margin-top: var(--space-1);
  border: 1px solid var(--border);
  border-radius: 8px;
  background: radial-gradient(var(--border) 1px, transparent 0) 0 0 / 22px 22px var(--sunken);
}
.plot {
  position: relative;
  flex: 1;
  margin: 28px 56px 44px;
}
.plot > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
line {
  stroke: var(--border-strong);
  stroke-width: 1.5;
  stroke-dasharray: 3 5;
}
line.travelled {
  stroke: color-mix(in srgb, var(--text-muted) 55%, var(--sunken));
  stroke-dasharray: none;
}
.node {
  position: absolute;
  display: grid;
  place-items: center;
  width: 30px;
  height: 30px;
  translate: -50% -50%;
  border-radius: 50%;
}
.dot {
  --ink: var(--tint, var(--text-muted));
  display: grid;
  flex: none;
  place-items: center;
  width: 16px;
  height: 16px;
  border: 1.5px dashed var(--ink);
  border-radius: 50%;
  background: var(--sunken);
}
.dot.reached {
  border: 2.5px solid var(--ink);
}
.dot.done {
  border-style: solid;
  background: var(--ink);
}
.node:hover .dot {
  box-shadow: 0 0 0 4px color-mix(in srgb, var(--ink) 30%, transparent);
}
.node[aria-pressed='true'] .dot {
  width: 26px;
  height: 26px;
  border: 2px solid var(--on-accent);
  background: var(--accent);
  box-shadow: 0 0 0 5px var(--accent-soft);
  color: var(--on-accent);
}
.name {
  position: absolute;
  top: 26px;
  gap: 2px;
  padding: 0 4px;
  border-radius: 4px;
  background: var(--sunken);
  font-size: 11px;
  white-space: nowrap;
}
.node[aria-pressed='true'] .name {
  top: 32px;
  font-weight: 600;
}
.legend {
  flex-wrap: wrap;
  gap: var(--space-1) var(--space-4);
  padding: 6px var(--space-3);
  border-top: 1px solid var(--border);
  border-radius: 0 0 8px 8px;
  background: var(--surface);
}
.legend li {
  gap: 6px;
}
.legend .dot {
  width: 10px;
  height: 10px;
}
.flag {
  margin-left: auto;
}
</style>
