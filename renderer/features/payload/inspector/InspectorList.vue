<script setup lang="ts">
import { toPointer } from '#shared/json/pointer'
import { refillElement, titleOf } from '#shared/views/elements'
import type { Field } from '#shared/views/field'
import { lineOf } from '#shared/views/form/inspection'
import { RotateCcw, X } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../../../ui/UiButton.vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import AddButton from '../controls/AddButton.vue'
import FindingMark from '../controls/FindingMark.vue'
import ValueControl from '../controls/ValueControl.vue'
import { useEditing } from '../editing/editing'
import InspectorGroup from './InspectorGroup.vue'

/** The inspector is not virtualised, so a long list continues in the form. */
const MAX_ELEMENTS = 12

const { field } = defineProps<{ field: Field; title: string }>()
const { preset, payload, marks, perform, remove } = useEditing()

const count = computed(() => field.container?.members.length ?? 0)
const members = computed(() =>
  (field.container?.members.slice(0, MAX_ELEMENTS) ?? []).map(({ key }, index) => {
    const element = field.child(key ?? index)
    return { element, line: lineOf(element) }
  }),
)
const elements = computed(() =>
  members.value.map(({ element, line }) => {
    const match = line ? undefined : payload.value.at(element.path)
    return {
      element,
      line,
      name: titleOf(payload.value, element),
      refill: match && refillElement(payload.value, match),
    }
  }),
)
const captions = computed(() => elements.value[0]?.line?.slice(1) ?? [])
</script>

<template>
  <div class="inspector-list" role="group" :aria-label="title" :data-path="toPointer(field.path)">
    <div class="line">
      <div class="first row">
        <h4 class="section-title truncate">{{ title }}</h4>
        <FindingMark :findings="marks.within(field.path)" />
        <span v-if="count === 0" class="muted small">None</span>
      </div>
      <span v-for="caption in captions" :key="caption.step" class="muted small truncate" aria-hidden="true">{{
        caption.title
      }}</span>
      <AddButton :list="field.path" />
    </div>
    <div v-for="{ element, name, line, refill } in elements" :key="element.step" :class="{ card: !line }">
      <div class="line">
        <span v-if="line && typeof element.step === 'string'" class="first truncate">{{ name }}</span>
        <ValueControl
          v-for="(cell, index) in line"
          :key="cell.step"
          :field="cell"
          :label="cell === element ? name : `${cell.title} of ${name}`"
          :class="{ first: index === 0 }"
        />
        <strong v-if="!line" class="first truncate" :data-path="toPointer(element.path)">{{ name }}</strong>
        <UiIconButton
          v-if="refill"
          small
          :icon="RotateCcw"
          :label="`Reset ${name}`"
          :disabled="preset.isLocked"
          @click="perform(refill)"
        />
        <UiIconButton
          small
          :icon="X"
          :label="`Remove ${name}`"
          :disabled="preset.isLocked"
          @click="remove(element.path)"
        />
      </div>
      <InspectorGroup
        v-if="!line"
        :field="element"
        :title="element.container?.kind === 'array' ? name : undefined"
      />
    </div>
    <UiButton v-if="count > MAX_ELEMENTS" small variant="ghost" @click="preset.reveal(field.path, 'form')"
      >Show all {{ count.toLocaleString('en') }} in the form</UiButton
    >
  </div>
</template>

<style scoped>
.inspector-list {
  display: grid;
  grid-template-columns: 100%;
  gap: var(--space-1);
}
.line {
  display: flex;
  align-items: center;
  gap: var(--space-1);
}
.line > :not(button) {
  flex: 0 0 42px;
  min-width: 0;
}
.line > .first {
  flex: 1;
}
.line :deep(.control) {
  padding-inline: 5px;
}
/* The name needs the room more than the arrows do. */
.line :deep(.control svg) {
  display: none;
}
.card {
  padding: var(--space-1) var(--space-2) var(--space-2);
  border: 1px solid var(--border);
  border-radius: 8px;
}
</style>
