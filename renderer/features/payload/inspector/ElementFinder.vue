<script setup lang="ts">
import type { WidgetOf } from '#shared/formats/project/views'
import { pathOf, type Match } from '#shared/json/pattern'
import { labelOf } from '#shared/payload/naming'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { lookOfElement } from '#shared/views/look'
import { widgetTitle } from '#shared/views/widget-title'
import { computed, ref } from 'vue'
import UiSearch from '../../../ui/UiSearch.vue'
import FindingMark from '../controls/FindingMark.vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import VirtualList from '../controls/VirtualList.vue'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'
import { useSelection } from '../editing/selection'

const ROW_HEIGHT = 30

const { widget } = defineProps<{ widget: WidgetOf<'inspector'> }>()
const { preset, payload, inventory, marks } = useEditing()
const selection = useSelection()

const collection = computed(() => preset.game.collection(widget.collection))
const title = computed(() => widgetTitle(preset.game, widget))
const query = ref('')
const nameOf = (element: Match): string => labelOf(payload.value, collection.value, element)
const elements = computed(() => {
  const vacant = new Set(
    inventory.value.containers.flatMap(({ vacancies }) => vacancies.map(({ placement }) => placement)),
  )
  const all = payload.value.elementsOf(collection.value).all.filter((element) => !vacant.has(element))
  const wanted = query.value.trim().toLowerCase()
  return wanted ? all.filter((element) => nameOf(element).toLowerCase().includes(wanted)) : all
})

function placeOf(element: Match): string {
  const { container, position } = inventory.value.placementOf(element) ?? {}
  if (!container) return ''
  return container.owner
    ? inventory.value.nameOf(container.owner)
    : describeSpot(inventory.value, { container, position: container.grid ? undefined : position })
}
</script>

<template>
  <div class="heading row">
    <h3 class="section-title">{{ title }}</h3>
    <span class="muted small">{{ elements.length.toLocaleString('en') }}</span>
    <UiSearch v-model="query" :label="`Search ${title.toLowerCase()}`" />
  </div>
  <p v-if="elements.length === 0" class="muted small">
    {{ query ? 'Nothing matches.' : 'This preset has none yet.' }}
  </p>
  <VirtualList
    v-else
    v-slot="{ item }"
    :items="elements"
    :row-height="ROW_HEIGHT"
    class="grow"
    @keydown="moveFocus($event, '.found')"
  >
    <button type="button" class="found row" @click="selection.select(pathOf(item))">
      <ItemGlyph :look="lookOfElement(payload, collection, item)" />
      <span class="truncate">{{ nameOf(item) }}</span>
      <FindingMark :findings="marks.within(pathOf(item))" />
      <span class="place grow muted small truncate">{{ placeOf(item) }}</span>
    </button>
  </VirtualList>
</template>

<style scoped>
.heading {
  flex: none;
  flex-wrap: wrap;
  padding: var(--space-3) var(--space-3) var(--space-2);
}
.ui-search {
  flex-basis: 150px;
}
p {
  padding: var(--space-3);
  text-align: center;
}
.found {
  margin: 0 var(--space-1);
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}
.found:hover {
  background: var(--hover);
}
.item-glyph {
  flex: none;
  width: 20px;
  height: 20px;
}
.place {
  text-align: right;
}
</style>
