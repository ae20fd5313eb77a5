<script setup lang="ts">
import type { ViewTab, Widget } from '#shared/formats/project/views'
import { fieldAt } from '#shared/views/field'
import { isItemWidget } from '#shared/payload/containers/binding'
import { locationOf } from '#shared/views/widgets/locate'
import { widgetFault } from '#shared/views/widgets/widget-fault'
import { computed, useTemplateRef } from 'vue'
import { onReveal } from '../../stores/open-preset'
import UiNotice from '../../ui/UiNotice.vue'
import { provideEditing } from './editing/editing'
import { elementFor, landOn } from './editing/focus'
import { provideSelection } from './editing/selection'
import TypingFirst from './editing/TypingFirst.vue'
import InspectorPane from './inspector/InspectorPane.vue'
import ItemSheet from './items/ItemSheet.vue'
import FieldsWidget from './widgets/FieldsWidget.vue'
import GraphWidget from './widgets/GraphWidget.vue'
import RowsWidget from './widgets/RowsWidget.vue'
import StatesWidget from './widgets/StatesWidget.vue'

const { tab } = defineProps<{ tab: ViewTab }>()

const selection = provideSelection(tab.title)
const { preset, payload } = provideEditing(selection.select)

const isOutdated = computed(() => preset.findings.some(({ code }) => code === 'outdated-version'))
const faults = computed(() => tab.widgets.flatMap((widget) => widgetFault(preset.game, widget) ?? []))
const sound = computed(() => tab.widgets.filter((widget) => !widgetFault(preset.game, widget)))
const itemWidgets = computed(() => sound.value.filter(isItemWidget))
const isOnlyList = (widget: Widget): boolean =>
  sound.value.every((other) => other === widget || ['fields', 'inspector'].includes(other.type))

const root = useTemplateRef('root')
onReveal((path) => {
  const element = locationOf(payload.value, path)?.element
  selection.select(element)
  return landOn(() => {
    const selected = root.value?.querySelector<HTMLElement>('[data-selected]')
    selected?.scrollIntoView({ block: 'nearest' })
    return elementFor(root.value, fieldAt(payload.value, path).path, element?.length) ?? selected
  })
})
</script>

<template>
  <div ref="root" class="view-tab">
    <div class="frame grow">
      <div class="widgets">
        <UiNotice v-if="isOutdated" tone="warning" class="wide">
          This payload has an older save version. The view expects the current one, so things may look
          misplaced or missing until it is migrated.
        </UiNotice>
        <UiNotice v-for="(fault, index) in faults" :key="index" tone="warning" class="wide">
          A widget of this view cannot be shown. {{ fault }}
        </UiNotice>
        <template v-for="(widget, index) in sound" :key="index">
          <FieldsWidget v-if="widget.type === 'fields'" :widget class="wide" />
          <GraphWidget v-else-if="widget.type === 'graph'" :widget class="wide" />
          <StatesWidget
            v-else-if="widget.type === 'states'"
            :widget
            class="wide"
            :class="{ tall: isOnlyList(widget) }"
          />
          <RowsWidget
            v-else-if="widget.type === 'list' || widget.type === 'table' || widget.type === 'tree'"
            :widget
            :class="{ tall: isOnlyList(widget) }"
          />
          <TypingFirst v-else-if="widget === itemWidgets[0]"
            ><ItemSheet :widgets="itemWidgets" class="wide"
          /></TypingFirst>
        </template>
      </div>
    </div>
    <InspectorPane :widgets="sound" />
  </div>
</template>

<style scoped>
.view-tab {
  display: flex;
  flex: 1;
  height: 100%;
  min-height: 0;
}
.frame {
  container-type: size;
  overflow: hidden auto;
}
.widgets {
  --list-height: 340px;
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--space-4);
  padding: var(--space-3) var(--space-4);
}
.wide {
  flex: 1 1 100%;
  min-width: 0;
}
.tall {
  --list-height: max(200px, 100cqh - 96px);
}
</style>
