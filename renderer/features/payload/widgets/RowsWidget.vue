<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { nounAt } from '#shared/views/elements'
import { widgetTitle } from '#shared/views/widget-title'
import {
  columnsOf,
  listsOf,
  moveRowInto,
  rowId,
  rowsOf,
  type Row,
  type RowsWidget,
} from '#shared/views/widgets/rows'
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { computed, nextTick, shallowRef, useTemplateRef, watch } from 'vue'
import UiSearch from '../../../ui/UiSearch.vue'
import AddButton from '../controls/AddButton.vue'
import VirtualList from '../controls/VirtualList.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { startDrag } from '../editing/drag'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'
import { useSelection } from '../editing/selection'
import { useRowClipboard } from './row-clipboard'
import { useRowOrder } from './row-order'
import RowLine from './RowLine.vue'

const ROW_HEIGHT = 34
/** Up to this many rows, no search box is shown. */
const FEW_ROWS = 6

const { widget } = defineProps<{ widget: RowsWidget }>()
const { preset, payload, marks, perform } = useEditing()
const selection = useSelection()

const title = computed(() => widgetTitle(preset.game, widget))
const rows = computed(() => rowsOf(payload.value, widget))
const columns = computed(() => columnsOf(payload.value, widget, rows.value))
const lists = computed(() => listsOf(payload.value, widget))
const { query, sorting, closed, visible, sortBy } = useRowOrder(() => widget, rows, columns)
useRowClipboard(useTemplateRef('sheet'), () => widget, rows)

/** Whether the rows have only numbers for names, which a name cell would just repeat. */
const isNumbered = computed(() => widget.type === 'table' && typeof rows.value[0]?.element?.step !== 'string')
const headers = computed(() => [
  {
    field: undefined,
    title: isNumbered.value
      ? '#'
      : widget.type === 'list'
        ? capitalize(nounAt(payload.value, lists.value[0] ?? []))
        : 'Name',
  },
  ...columns.value,
])
const template = computed(() => {
  const name = isNumbered.value ? '64px' : 'minmax(170px, 1fr)'
  const cell = isNumbered.value ? 'minmax(0, 1fr)' : `minmax(0, ${widget.type === 'list' ? 96 : 150}px)`
  return [
    name,
    ...columns.value.map(() => cell),
    { list: '0', table: '24px', tree: '76px' }[widget.type],
  ].join(' ')
})
const note = computed(() => {
  const total = rows.value.length.toLocaleString('en')
  return widget.type === 'list' ? `${rows.value.filter((row) => row.element).length} of ${total}` : total
})

const list = useTemplateRef<{ scrollTo: (index: number) => void }>('list')
watch(selection.turn, async () => {
  const selected = rows.value.find((row) => selection.has(row.element))
  if (!selected) return
  for (let above = selected.parent; above; above = above.parent) closed.delete(rowId(above))
  await nextTick()
  if (!visible.value.includes(selected)) query.value = ''
  await nextTick()
  list.value?.scrollTo(visible.value.indexOf(selected))
})

function toggle(row: Row): void {
  if (!closed.delete(rowId(row))) closed.add(rowId(row))
}

const aimed = shallowRef<Row>()
function drag(press: PointerEvent, row: Row): void {
  if (widget.type !== 'tree' || preset.isLocked) return
  const table = (press.target as Element).closest('[role=table]')
  startDrag(press, {
    move(under) {
      const line = under?.closest<HTMLElement>('[data-row]')
      aimed.value = line && table?.contains(line) ? visible.value[Number(line.dataset.row)] : undefined
    },
    end(isDropped) {
      if (isDropped && aimed.value && aimed.value !== row)
        perform(moveRowInto(payload.value, widget, row, aimed.value))
      aimed.value = undefined
    },
  })
}
</script>

<template>
  <WidgetFrame
    :title
    :note
    :findings="lists.flatMap((path) => marks.within(path))"
    class="rows-widget"
    :class="{ roomy: widget.type === 'tree' || columns.length > 2 }"
  >
    <template #actions>
      <div v-if="rows.length > FEW_ROWS || query" class="search row">
        <UiSearch v-model="query" :label="`Search ${title.toLowerCase()}`" placeholder="Search" />
      </div>
      <AddButton
        v-if="widget.type !== 'list' && lists[0]"
        :list="lists[0]"
        :into="title"
        @added="selection.select"
      />
    </template>
    <div ref="sheet" class="sheet" :style="`--columns:${template}`">
      <div
        v-if="visible.length > 0"
        role="table"
        :aria-label="title"
        :aria-rowcount="visible.length + 1"
        @keydown="moveFocus($event, '.row-name')"
      >
        <div class="head muted small" role="row">
          <div
            v-for="{ field, title: heading } in headers"
            :key="field ?? '/'"
            role="columnheader"
            :aria-sort="sorting?.field === field ? sorting?.direction : undefined"
          >
            <span v-if="widget.type === 'tree'" class="truncate">{{ heading }}</span>
            <button v-else type="button" class="row" @click="sortBy(field)">
              <span class="truncate">{{ heading }}</span>
              <component
                :is="sorting.direction === 'ascending' ? ArrowUp : ArrowDown"
                v-if="sorting && sorting.field === field"
                :size="12"
              />
            </button>
          </div>
        </div>
        <VirtualList
          ref="list"
          v-slot="{ item, index }"
          :items="visible"
          :row-height="ROW_HEIGHT"
          row-role="row"
          class="body"
        >
          <RowLine
            :row="item"
            :widget
            :columns
            :is-numbered
            :is-closed="item.hasChildren && closed.has(rowId(item))"
            :class="{ aimed: aimed === item }"
            :data-row="index"
            @toggle="toggle(item)"
            @grab="drag($event, item)"
          />
        </VirtualList>
      </div>
      <p v-else class="muted small">
        {{ query ? 'Nothing matches.' : 'This preset has none.' }}
      </p>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.rows-widget {
  flex: 1 1 380px;
}
.roomy {
  flex-basis: 100%;
}
.search {
  flex: 0 1 190px;
}
.sheet {
  margin-top: var(--space-1);
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 8px;
}
.head {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  gap: var(--space-3);
  height: 30px;
  padding: 0 20px 0 10px;
  background: var(--surface);
  font-weight: 500;
}
.head > div {
  display: flex;
  min-width: 0;
}
.head button {
  gap: var(--space-1);
  min-width: 0;
}
.body {
  max-height: var(--list-height);
  scrollbar-gutter: stable;
}
.aimed {
  background: var(--success-soft);
  box-shadow: inset 0 0 0 1px var(--success);
}
p {
  padding: var(--space-3);
  text-align: center;
}
</style>
