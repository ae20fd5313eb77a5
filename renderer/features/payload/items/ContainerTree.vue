<script setup lang="ts">
import { withSeparators } from '#shared/base/wording'
import type { ItemWidget } from '#shared/payload/containers/binding'
import { subjectOfOccupant, type Occupant } from '#shared/payload/containers/container'
import { sectionTitle } from '#shared/payload/containers/spot-words'
import { containerTree, insidesOf, type Branch } from '#shared/views/items/container-tree'
import { Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import VirtualList from '../controls/VirtualList.vue'
import WidgetFrame from '../controls/WidgetFrame.vue'
import { useEditing } from '../editing/editing'
import { moveFocus } from '../editing/focus'
import { useSelection } from '../editing/selection'
import { useAdding } from './adding'
import { useCarrying } from './carrying'
import GridCells from './GridCells.vue'
import SlotLines from './SlotLines.vue'
import { lookOfOccupant } from './tiles'

const ROW_HEIGHT = 26

const { widgets } = defineProps<{ widgets: ItemWidget[] }>()
const { preset, payload, inventory } = useEditing()
const selection = useSelection()
const { spot: aimed } = useCarrying()
const add = useAdding()

const branches = computed(() => containerTree(inventory.value, widgets))
/** An item is known again after an edit by the id of a container inside it. */
const idOf = ({ inner }: Occupant): string | undefined => inner?.[0]?.id
const openId = shallowRef<string>()
const open = computed(
  () =>
    branches.value.find(({ occupant }) => occupant.inner?.some(({ id }) => id === openId.value)) ??
    branches.value.find(({ occupant }) => insidesOf(inventory.value, occupant)[0]?.grid) ??
    branches.value[0],
)
const insides = computed(() => (open.value ? insidesOf(inventory.value, open.value.occupant) : []))

const list = useTemplateRef<{ scrollTo: (index: number) => void }>('list')
let isPickedInTree = false
watch(
  selection.turn,
  () => {
    const selected = selection.path.value && inventory.value.occupantAt(selection.path.value)
    // The item must stay in view, so one that lies inside another opens that one, unless it was picked in the tree.
    const outer = selected?.container?.widget || isPickedInTree ? undefined : selected?.container?.owner
    const index = branches.value.findIndex(({ occupant }) => occupant === (outer ?? selected))
    isPickedInTree = false
    if (index < 0) return
    openId.value = idOf((branches.value[index] as Branch).occupant)
    list.value?.scrollTo(index)
  },
  { immediate: true },
)

function pick({ occupant }: Branch): void {
  isPickedInTree = true
  selection.select(subjectOfOccupant(occupant))
}
</script>

<template>
  <WidgetFrame v-if="open" title="Containers" :note="withSeparators(branches.length)" class="container-tree">
    <div class="container-panel panes">
      <VirtualList
        ref="list"
        v-slot="{ item }"
        :items="branches"
        :row-height="ROW_HEIGHT"
        class="branches"
        @keydown="moveFocus($event, '.branch')"
      >
        <button
          type="button"
          class="branch row small"
          :class="{ aimed: aimed?.container.owner === item.occupant }"
          :style="{ paddingLeft: `${4 + item.depth * 14}px` }"
          :aria-label="`Open ${inventory.nameOf(item.occupant)}`"
          :aria-current="item === open"
          :data-into="idOf(item.occupant)"
          :tabindex="item === open ? 0 : -1"
          @click="pick(item)"
        >
          <ItemGlyph :look="lookOfOccupant(payload, item.occupant)" :name="inventory.nameOf(item.occupant)" />
          <span class="truncate">{{ inventory.nameOf(item.occupant) }}</span>
          <span class="home grow muted truncate">{{ item.home?.title }}</span>
          <span class="muted">{{ item.count }}</span>
        </button>
      </VirtualList>
      <div class="inside" role="group" :aria-label="`Inside ${inventory.nameOf(open.occupant)}`">
        <div class="heading row">
          <strong class="grow truncate">{{ inventory.nameOf(open.occupant) }}</strong>
          <UiIconButton
            v-if="insides[0]?.grid"
            small
            :icon="Plus"
            :label="`Add to ${inventory.nameOf(open.occupant)}`"
            :disabled="preset.isLocked"
            @click="add({ container: insides[0], position: undefined })"
          />
        </div>
        <template v-for="container in insides" :key="container.id">
          <div v-if="container.grid" class="section">
            <p class="muted small">{{ sectionTitle(inventory, container) }}</p>
            <GridCells :container />
          </div>
          <div v-else class="lines"><SlotLines :container /></div>
        </template>
      </div>
    </div>
  </WidgetFrame>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: minmax(190px, 2fr) minmax(0, 3fr);
  gap: var(--space-2);
}
.branches {
  max-height: 234px;
}
.branch {
  gap: 6px;
  padding-right: var(--space-2);
  border-radius: var(--radius);
}
.branch:hover {
  background: var(--hover);
}
.branch[aria-current='true'] {
  background: var(--raised);
  box-shadow: inset 0 0 0 1px var(--border-strong);
}
.branch.aimed {
  background: var(--success-soft);
}
.item-glyph {
  flex: none;
  width: 18px;
  height: 18px;
}
.home {
  font-size: 11px;
  text-align: right;
}
.inside {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: var(--space-1) var(--space-3);
  padding-left: var(--space-2);
  border-left: 1px solid var(--border);
}
.heading,
.lines {
  flex: 1 1 100%;
  min-width: 0;
}
.heading {
  min-height: 26px;
}
.section {
  max-width: 100%;
}
.lines {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
}
</style>
