<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { useCommands } from '../../stores/commands'
import UiContextMenu from '../../ui/UiContextMenu.vue'
import { moveBefore } from './actions'
import PresetRow from './PresetRow.vue'
import { useLibraryRows } from './rows'
import { useListSelection } from './use-list-selection'

const ROW_HEIGHT = 52

const rows = useLibraryRows()
const commands = useCommands()
const { cursor, selected, choose, onKey } = useListSelection()

const scroller = useTemplateRef('scroller')
const menu = useTemplateRef('menu')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: rows.names.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
  })),
)
const visible = computed(() =>
  virtualizer.value
    .getVirtualItems()
    .map(({ index, start }) => ({ index, start, name: rows.names[index] ?? '' })),
)
const cursorIndex = computed(() => rows.names.indexOf(cursor.value ?? ''))
const cursorId = computed(() =>
  visible.value.some(({ name }) => name === cursor.value) ? `preset-${cursorIndex.value}` : undefined,
)

const scrollToCursor = (): void => virtualizer.value.scrollToIndex(Math.max(0, cursorIndex.value))
onMounted(scrollToCursor)
watch(cursorIndex, scrollToCursor, { flush: 'post' })

const dragged = ref<string>()
/** The gap between rows where the dragged one would land. */
const gap = ref<number>()

function startDrag(event: DragEvent, name: string): void {
  dragged.value = name
  event.dataTransfer?.setData('application/x-preset', name)
}

function dragOver(event: DragEvent): void {
  if (!dragged.value || !scroller.value) return
  event.preventDefault()
  const y = event.clientY - scroller.value.getBoundingClientRect().top + scroller.value.scrollTop
  gap.value = Math.min(rows.names.length, Math.round(y / ROW_HEIGHT))
}

async function drop(event: DragEvent): Promise<void> {
  dragOver(event)
  if (!dragged.value || gap.value === undefined) return
  const peers = new Set(rows.peersOf(dragged.value))
  await moveBefore(
    dragged.value,
    rows.names.slice(gap.value).find((name) => peers.has(name)),
  )
}

function openMenu(event: MouseEvent, name = cursor.value): void {
  if (name !== undefined && !selected.value.has(name)) choose(name)
  menu.value?.open(event)
}

function enter(): void {
  scroller.value?.focus()
  choose(rows.names[0])
}

defineExpose({ enter })
</script>

<template>
  <div
    id="preset-list"
    ref="scroller"
    class="preset-list"
    role="listbox"
    tabindex="0"
    aria-label="Presets"
    aria-multiselectable="true"
    :aria-activedescendant="cursorId"
    @keydown="onKey"
    @keydown.delete="commands.run('preset.delete')"
    @contextmenu.prevent="openMenu"
    @dragover="dragOver"
    @dragleave="gap = undefined"
    @drop="drop"
    @dragend="dragged = gap = undefined"
  >
    <div class="rows" :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <PresetRow
        v-for="{ name, index, start } in visible"
        :id="`preset-${index}`"
        :key="name"
        :name
        role="option"
        class="option"
        :class="{ cursor: name === cursor, dragged: name === dragged }"
        :style="{ top: `${start}px`, height: `${ROW_HEIGHT - 2}px` }"
        :aria-selected="selected.has(name)"
        :aria-posinset="index + 1"
        :aria-setsize="rows.names.length"
        :draggable="rows.canReorder"
        @click="choose(name, $event)"
        @contextmenu.prevent.stop="openMenu($event, name)"
        @dragstart="startDrag($event, name)"
      />
      <div v-if="gap !== undefined" class="gap" :style="{ top: `${Math.max(0, gap * ROW_HEIGHT - 2)}px` }" />
    </div>
  </div>
  <UiContextMenu ref="menu" :items="commands.menuItems('preset')" />
</template>

<style scoped>
.preset-list {
  flex: 1;
  min-height: 0;
  padding: 0 var(--space-2);
  overflow-y: auto;
  outline: none;
  user-select: none;
}
.rows {
  position: relative;
}
.option,
.gap {
  position: absolute;
  inset-inline: 0;
  border-radius: 8px;
}
.option:hover {
  background: var(--hover);
}
.option[aria-selected='true'] {
  background: var(--accent-soft);
}
.preset-list:focus-visible .cursor {
  box-shadow: inset 0 0 0 1.5px var(--accent-text);
}
.dragged {
  opacity: 0.4;
}
.gap {
  height: 2px;
  background: var(--accent-text);
  pointer-events: none;
}
</style>
