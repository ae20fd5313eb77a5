<script setup lang="ts">
import { pathOf } from '#shared/json/pattern'
import { addElement } from '#shared/views/elements'
import { fieldAt, fieldIn } from '#shared/views/field'
import { lookOf, lookOfElement } from '#shared/views/look'
import type { Option } from '#shared/views/options'
import {
  childListOf,
  listsOf,
  moveRowInto,
  rowLabel,
  rowsOf,
  type Column,
  type Row,
  type RowsWidget,
} from '#shared/views/widgets/rows'
import { ChevronRight, FolderInput, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { useArt } from '../../../stores/art'
import UiCheckbox from '../../../ui/UiCheckbox.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import AddButton from '../controls/AddButton.vue'
import FindingMark from '../controls/FindingMark.vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import OptionPicker from '../controls/OptionPicker.vue'
import ValueControl from '../controls/ValueControl.vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'

const { row, widget, columns } = defineProps<{
  row: Row
  widget: RowsWidget
  columns: Column[]
  isNumbered: boolean
  isClosed: boolean
}>()
defineEmits<{ toggle: []; grab: [press: PointerEvent] }>()
const { preset, payload, marks, perform, remove } = useEditing()
const selection = useSelection()

const path = computed(() => row.element && pathOf(row.element))
const label = computed(() => rowLabel(payload.value, widget, row))
const isSelected = computed(() => selection.has(row.element))
const look = computed(() => {
  const { game } = preset
  const collection =
    widget.type === 'list'
      ? game.collection(widget.collection)
      : game.collectionAt(path.value?.slice(0, -1) ?? [])
  const entry = row.tag?.entry
  return entry ? lookOf(game, collection, entry) : lookOfElement(payload.value, collection, row.element)
})
const art = useArt()
const hasImage = computed(() => Boolean(look.value.art && art.urlOf(look.value.art)))
const cells = computed(() => {
  const element = path.value && fieldAt(payload.value, path.value)
  return columns.map(({ field, title }) => {
    const cell = element && fieldIn(element, field)
    // The levels of a tree may differ, and a row is not offered the fields of another level.
    return {
      field: cell && (cell.node || cell.isNamed || widget.type !== 'tree') ? cell : undefined,
      label: `${title} of ${label.value}`,
    }
  })
})
const childList = computed(() =>
  widget.type === 'tree' && row.element ? childListOf(payload.value, widget, row.element) : undefined,
)

function tick(): void {
  if (path.value) void remove(path.value)
  else
    perform({
      ...addElement(payload.value, listsOf(payload.value, widget)[0] ?? [], row.tag?.entry),
      subject: undefined,
    })
}

/** An option's `json` is the index of the row to move into; -1 is the top level. */
function destinations(): Option[] {
  if (widget.type !== 'tree') return []
  const trail = (other: Row): string =>
    `${other.parent ? `${trail(other.parent)} › ` : ''}${rowLabel(payload.value, widget, other)}`
  const parents = rowsOf(payload.value, widget).flatMap((other, index) =>
    other.element &&
    other.element.value !== row.element?.value &&
    childListOf(payload.value, widget, other.element)
      ? { label: trail(other), json: String(index) }
      : [],
  )
  return [{ label: 'Top level', json: '-1' }, ...parents]
}

function moveInto({ json }: Option): void {
  if (widget.type === 'tree')
    perform(moveRowInto(payload.value, widget, row, rowsOf(payload.value, widget)[Number(json)]))
}
</script>

<template>
  <div class="row-line" :class="{ selected: isSelected }" role="none">
    <div class="name row" role="rowheader" :style="{ paddingLeft: `${Math.min(row.depth, 12) * 18}px` }">
      <UiCheckbox
        v-if="row.tag"
        :model-value="row.element !== undefined"
        :aria-label="`Include ${label}`"
        :disabled="preset.isLocked"
        @update:model-value="tick"
      />
      <button
        v-else-if="row.hasChildren"
        type="button"
        class="toggle muted"
        :aria-label="`Contents of ${label}`"
        :aria-expanded="!isClosed"
        @click="$emit('toggle')"
      >
        <ChevronRight :size="14" />
      </button>
      <span v-else-if="widget.type === 'tree'" class="toggle" />
      <ItemGlyph v-if="look.color || hasImage || (widget.type === 'tree' && look.glyph)" :look />
      <button
        type="button"
        class="row-name grow row"
        :class="{ muted: !row.element || isNumbered }"
        :aria-label="label"
        :aria-pressed="isSelected"
        :data-selected="isSelected || undefined"
        @click="selection.select(isSelected ? undefined : path)"
        @pointerdown="$emit('grab', $event)"
        @keydown.delete="path && remove(path)"
      >
        <span class="label truncate">{{ isNumbered ? Number(row.element?.step) + 1 : label }}</span>
        <FindingMark v-if="path" :findings="marks.within(path)" />
        <span v-if="row.tag" class="about grow muted small truncate">{{
          row.tag.isKnown ? row.tag.entry.description : 'Not in the catalog'
        }}</span>
      </button>
    </div>
    <div v-for="(cell, index) in cells" :key="index" role="cell">
      <ValueControl v-if="cell.field" :field="cell.field" :label="cell.label" />
    </div>
    <div v-if="path && !row.tag" class="actions row" role="cell">
      <AddButton v-if="childList" :list="childList" :into="label" @added="selection.select" />
      <OptionPicker v-if="widget.type === 'tree'" :options="destinations" @pick="moveInto">
        <UiIconButton small :icon="FolderInput" :label="`Move ${label}`" :disabled="preset.isLocked" />
      </OptionPicker>
      <UiIconButton
        small
        :icon="Trash2"
        :label="`Delete ${label}`"
        :disabled="preset.isLocked"
        @click="remove(path)"
      />
    </div>
  </div>
</template>

<style scoped>
.row-line {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  gap: var(--space-3);
  padding: 0 10px;
  border-top: 1px solid var(--border);
}
.row-line:hover {
  background: var(--hover);
}
.row-line.selected {
  background: var(--accent-soft);
}
.name {
  gap: 6px;
  min-width: 0;
}
.row-name {
  container-type: inline-size;
  height: 28px;
  border-radius: var(--radius);
  touch-action: none;
}
.toggle {
  display: grid;
  flex: none;
  place-items: center;
  width: 18px;
  height: 24px;
}
.toggle[aria-expanded='true'] svg {
  rotate: 90deg;
}
.item-glyph {
  flex: none;
  width: 18px;
  height: 18px;
}
.row-line :deep(.control) {
  margin-left: -9px;
}
.actions {
  justify-content: flex-end;
  gap: 2px;
}
.row-line:not(:hover, :focus-within) .actions {
  opacity: 0;
}
.row-line:not(:hover, :focus-within) :deep(.control:not([data-severity])) {
  border-color: transparent;
  background: none;
}

@container (max-width: 300px) {
  .about {
    display: none;
  }
}
</style>
