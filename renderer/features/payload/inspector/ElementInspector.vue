<script setup lang="ts">
import { pathOf, type Match } from '#shared/json/pattern'
import { fromPointer, toPointer } from '#shared/json/pointer'
import { placeFields } from '#shared/payload/containers/binding'
import { isOpaque } from '#shared/payload/kinds'
import { nameOf, repeatsKey } from '#shared/views/elements'
import { fieldAt, type Field } from '#shared/views/field'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { renewItemKey } from '#shared/views/items/item-edits'
import { lookOf, lookOfElement } from '#shared/views/look'
import { X } from '@lucide/vue'
import { isDifference } from '#shared/views/marks'
import { computed } from 'vue'
import SeverityIcon from '../../../ui/SeverityIcon.vue'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import ItemGlyph from '../controls/ItemGlyph.vue'
import LabelledField from '../controls/LabelledField.vue'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'
import ElementActions from './ElementActions.vue'
import InspectorGroup from './InspectorGroup.vue'

const MAX_FINDINGS = 5

const { element } = defineProps<{ element: Match; fields: string[] | undefined; omit: string[] }>()
const { preset, payload, inventory, settledInventory, marks, perform } = useEditing()
const selection = useSelection()

const field = computed<Field>((shown) => {
  const now = fieldAt(payload.value, pathOf(element))
  // Reuse the `Field` while its value is unchanged, or an edit elsewhere would redraw every control.
  const isSame =
    shown !== undefined &&
    shown.node === now.node &&
    shown.shape === now.shape &&
    toPointer(shown.path) === toPointer(now.path)
  return isSame ? shown : now
})
const collection = computed(() => preset.game.collectionAt(field.value.path.slice(0, -1)))
const entry = computed(() => collection.value && payload.value.elementsOf(collection.value).entryOf(element))
const look = computed(() =>
  collection.value
    ? lookOfElement(payload.value, collection.value, element)
    : lookOf(preset.game, undefined, undefined),
)
const name = computed(() => nameOf(payload.value, element))
const occupant = computed(() => settledInventory.value.occupantAt(field.value.path))
const place = computed(() => {
  const { container, position } = occupant.value ?? {}
  return container && describeSpot(settledInventory.value, { container, position })
})
/** The sheet shows and changes where an item lies, so the fields that say so are left to the form. So is a hash for its kind. */
const placing = computed(() => {
  const { container } = occupant.value ?? {}
  if (!container || container.link) return []
  const inner = (occupant.value?.inner ?? []).filter(({ rule }) => rule.parent === undefined)
  const own = placeFields(container).map((path) => fromPointer(path)[0] ?? '')
  const kind = occupant.value?.item && payload.value.elementsOf(container.items).kindIdOf(occupant.value.item)
  if (kind && isOpaque(String(kind.value))) own.push(String(kind.step))
  return [...own, ...inner.map(({ list }) => String(list[field.value.path.length]))]
})
const sharesKey = computed(() => {
  const settled = settledInventory.value.payload
  const same = settled.at(field.value.path)
  return same !== undefined && repeatsKey(settled, same)
})
const findings = computed(() => {
  const { path } = field.value
  const placement = occupant.value?.placement && pathOf(occupant.value.placement)
  const paths = placement && toPointer(placement) !== toPointer(path) ? [path, placement] : [path]
  return paths.flatMap((part) => marks.value.within(part)).slice(0, MAX_FINDINGS)
})
/** A fix is a patch against the text that was checked. */
const canFix = computed(() => !preset.isLocked && preset.checked.value.of?.payloadText === preset.payloadText)
</script>

<template>
  <div class="header" :style="look.color && `--tint:${look.color}`">
    <div class="title row">
      <ItemGlyph :look :name />
      <div class="grow">
        <h3>{{ name }}</h3>
        <p class="muted small">{{ look.facts.join(' · ') }}</p>
        <p class="muted small">{{ place }}</p>
      </div>
      <UiIconButton
        small
        :icon="X"
        label="Close the inspector"
        class="close"
        @click="selection.select(undefined)"
      />
    </div>
    <p v-if="entry?.description" class="description muted small">{{ entry.description }}</p>
    <ElementActions :field :collection :occupant />
  </div>
  <div :key="toPointer(field.path)" class="body stack">
    <div
      v-for="(finding, index) in findings"
      :key="index"
      class="finding small"
      :class="`tone-${isDifference(finding) ? 'accent' : finding.severity}`"
    >
      <SeverityIcon :severity="finding.severity" />
      <span>{{ finding.message }}</span>
      <UiButton v-if="isDifference(finding)" small :disabled="!canFix" @click="finding.putBack()"
        >Put back</UiButton
      >
      <UiButton
        v-else-if="finding.fix"
        small
        :disabled="!canFix"
        @click="perform({ label: finding.fix.title, patch: finding.fix.patch })"
        >{{ finding.fix.title }}</UiButton
      >
    </div>
    <UiButton v-if="sharesKey" :disabled="preset.isLocked" @click="perform(renewItemKey(inventory, element))"
      >Give it a new id</UiButton
    >
    <InspectorGroup v-if="field.container" :field :only="fields" :omit="[...omit, ...placing]" />
    <LabelledField v-else :field />
  </div>
</template>

<style scoped>
.header {
  display: grid;
  flex: none;
  gap: var(--space-2);
  grid-template-columns: 100%;
  padding: var(--space-3);
  border-bottom: 1px solid var(--border);
  background: linear-gradient(color-mix(in srgb, var(--tint, var(--surface)) 11%, transparent), transparent);
}
.title {
  gap: var(--space-3);
}
.item-glyph {
  flex: none;
  width: 52px;
  height: 52px;
  padding: 7px;
  border: 1px solid color-mix(in srgb, var(--tint, var(--text-muted)) 45%, var(--surface));
  border-radius: 8px;
  background: var(--bg);
}
h3 {
  color: color-mix(in srgb, var(--tint, var(--text)) 45%, var(--text));
  font-size: var(--text-large);
  line-height: 1.25;
  overflow-wrap: anywhere;
}
.title p {
  line-height: 1.35;
}
.close {
  align-self: flex-start;
}
.body {
  flex: 1;
  min-height: 0;
  padding: var(--space-3);
  overflow: hidden auto;
}
.finding {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 6px;
  padding: var(--space-2);
  border-radius: var(--radius);
  background: var(--tone-soft);
  overflow-wrap: anywhere;
}
.finding > svg {
  margin-top: 2px;
}
.finding button {
  grid-column: 2;
  justify-self: start;
  height: auto;
  min-height: 24px;
  white-space: normal;
}
</style>
