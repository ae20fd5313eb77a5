<script setup lang="ts">
import { ChevronsDownUp, SearchX } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, markRaw, nextTick, ref, shallowRef, triggerRef, useTemplateRef, watch } from 'vue'

import { countOf } from '#shared/base/wording'
import { startsWith, toPointer, type Path } from '#shared/json/pointer'
import { fieldAt } from '#shared/views/field'
import { formRows } from '#shared/views/form/form-rows'
import { MAX_SEARCH_HITS, searchForm, type Search } from '#shared/views/form/form-search'
import { PathTree } from '#shared/views/path-tree'
import { onReveal } from '../../../stores/open-preset'
import UiEmpty from '../../../ui/UiEmpty.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import UiSearch from '../../../ui/UiSearch.vue'
import AddButton from '../controls/AddButton.vue'
import FindingMark from '../controls/FindingMark.vue'
import ValueControl from '../controls/ValueControl.vue'
import VariantSelect from '../controls/VariantSelect.vue'
import VirtualList from '../controls/VirtualList.vue'
import { provideEditing } from '../editing/editing'
import { elementFor, landOn } from '../editing/focus'
import FormLine from './FormLine.vue'
import { takesMore } from './line-actions'

const ROW_HEIGHT = 32
const SEARCH_DELAY_MS = 120

const { preset, payload, marks } = provideEditing(show)
const newTree = (): PathTree<boolean> => markRaw(new PathTree<boolean>(preset.game.ignoreCase))

const query = ref('')
// Searched when the words change and not when the payload does, or a row would vanish as it is edited.
const search = shallowRef<Search>()
const browsing = preset.remember('form:open', { tree: newTree() })
const open = shallowRef(browsing.value.tree as PathTree<boolean>)
watch(refDebounced(query, SEARCH_DELAY_MS), find)

const root = computed(() => fieldAt(payload.value, []))
const rows = computed(() => formRows(payload.value, open.value, search.value?.hits))
const renaming = ref<string>()
const tally = computed(() => {
  const count = search.value?.count
  return count === undefined
    ? ''
    : `${count === MAX_SEARCH_HITS ? 'The first ' : ''}${countOf(count, 'match', 'matches')}`
})

function find(words: string): void {
  search.value = words.trim() ? searchForm(payload.value, words) : undefined
  open.value = search.value ? newTree() : (browsing.value.tree as PathTree<boolean>)
}

function setOpen(path: Path, isOpen: boolean): void {
  open.value.set(path, isOpen)
  triggerRef(open)
}

function closeAll(): void {
  browsing.value = { tree: newTree() }
  find((query.value = ''))
}

const list = useTemplateRef<{ scrollTo: (index: number, following: number) => void }>('list')
const pane = useTemplateRef('pane')

async function show(wanted: Path): Promise<void> {
  const { path } = fieldAt(payload.value, wanted)
  search.value?.hits.set(path, true)
  for (let length = 1; length <= path.length; length++) setOpen(path.slice(0, length), true)
  await nextTick()
  const onTheWay = rows.value.map(
    ({ parent, step }) => startsWith(path, parent.path) && startsWith(path, parent.child(step).path),
  )
  const inside = rows.value.filter(({ parent }) => startsWith(parent.path, path))
  list.value?.scrollTo(onTheWay.lastIndexOf(true), inside.length)
  await landOn(() => (renaming.value ? undefined : elementFor(pane.value, path)))
}

function onAdded(path: Path): void {
  const isNamedByHand = typeof path.at(-1) === 'string' && !preset.game.linkAt(path, true)
  if (isNamedByHand && !preset.game.collectionAt(path.slice(0, -1))?.generatedKey)
    renaming.value = toPointer(path)
  void show(path)
}

onReveal((path) => {
  find((query.value = ''))
  return show(path)
})
</script>

<template>
  <div ref="pane" class="form-tab">
    <div class="tools row">
      <div class="search row"><UiSearch v-model="query" label="Search fields and values" /></div>
      <span class="grow muted small" role="status">{{ tally }}</span>
      <FindingMark :findings="marks.at([])" />
      <VariantSelect v-if="root.hasKinds" :field="root" />
      <AddButton v-if="takesMore(root)" :list="[]" @added="onAdded" />
      <UiIconButton :icon="ChevronsDownUp" label="Collapse all" @click="closeAll" />
    </div>
    <ValueControl v-if="!root.container" :field="root" label="Value" class="only" />
    <UiEmpty
      v-else-if="rows.length === 0"
      :icon="SearchX"
      :title="search ? 'Nothing matches' : 'This payload is empty'"
    >
      {{
        search
          ? 'The search covers field names, values and the names of catalog entries.'
          : 'Add to it with the plus button above.'
      }}
    </UiEmpty>
    <VirtualList
      v-else
      ref="list"
      v-slot="{ item }"
      :items="rows"
      :row-height="ROW_HEIGHT"
      class="grow"
      aria-label="Fields"
    >
      <FormLine v-model:renaming="renaming" :row="item" @open="setOpen" @added="onAdded" />
    </VirtualList>
  </div>
</template>

<style scoped>
.form-tab {
  display: flex;
  flex: 1;
  flex-direction: column;
  height: 100%;
  min-height: 0;
}
.tools {
  flex: none;
  padding: var(--space-2) var(--space-3) var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--border);
}
.search {
  width: 300px;
}
.only {
  margin: var(--space-4);
}
</style>
