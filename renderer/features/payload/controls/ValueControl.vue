<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { toPointer } from '#shared/json/pointer'
import { engineNameInWords } from '#shared/payload/kinds'
import { choicesOf, isChoice } from '#shared/schema/variants'
import type { Field } from '#shared/views/field'
import { setValue } from '#shared/views/field-edits'
import { summaryOf } from '#shared/views/form/form-rows'
import { worstOf } from '#shared/views/marks'
import { linkedName, optionsOf, type Option } from '#shared/views/options'
import { ChevronsUpDown } from '@lucide/vue'
import { computed } from 'vue'
import UiButton from '../../../ui/UiButton.vue'
import UiCheckbox from '../../../ui/UiCheckbox.vue'
import { useEditing } from '../editing/editing'
import OptionPicker from './OptionPicker.vue'
import TypedControl from './TypedControl.vue'

const { field, label } = defineProps<{ field: Field; label?: string }>()
const { preset, payload, marks, perform } = useEditing()

const control = computed(() => field.control)
const pointer = computed(() => toPointer(field.path))
const findings = computed(() => marks.value.within(field.path))
const attributes = computed(() => ({
  'aria-label': label ?? field.title,
  'aria-invalid': worstOf(findings.value) === 'error' || undefined,
  'aria-description': findings.value[0]?.message,
  'data-severity': worstOf(findings.value),
  'data-tooltip': findings.value[0]?.message ?? (control.value === 'link' ? picked.value : undefined),
  'data-path': pointer.value,
}))

const isTicked = computed(() => (field.node?.value ?? field.shape.keyword('default')) === true)
const picked = computed(() => {
  const { node, link, shape } = field
  if (!node) return ''
  if (link) return linkedName(payload.value, field, link)
  return choicesOf(shape).find((choice) => isChoice(choice, node))?.label ?? node.text
})

/** Covers an engine's name until its box has the focus. */
const words = computed(() => {
  const value = control.value === 'text' ? field.node?.value : undefined
  return typeof value === 'string' ? engineNameInWords(value) : undefined
})

function options(): Option[] {
  const { link, instanceOf, shape } = field
  return link ? optionsOf(payload.value, link, instanceOf) : choicesOf(shape)
}

function set(json: string, coalesceKey?: string): void {
  perform(setValue(payload.value, field, json), coalesceKey)
}
</script>

<template>
  <div class="value-control row" :class="{ covered: words }">
    <span
      v-if="field.opaqueBytes !== undefined"
      class="muted truncate"
      :data-path="pointer"
      data-tooltip="Only the game can read them. They are kept exactly."
    >
      {{ countOf(field.opaqueBytes, 'byte') }}
    </span>
    <UiCheckbox
      v-else-if="control === 'boolean'"
      v-bind="attributes"
      :model-value="isTicked"
      :disabled="preset.isLocked"
      @update:model-value="set(String($event))"
    />
    <OptionPicker v-else-if="control === 'link' || control === 'choice'" :options @pick="set($event.json)">
      <button
        type="button"
        role="combobox"
        class="control row"
        v-bind="attributes"
        :disabled="preset.isLocked"
      >
        <span class="grow truncate" :class="{ muted: !field.node }">{{
          field.node ? picked : 'Not set'
        }}</span>
        <ChevronsUpDown :size="12" class="muted" />
      </button>
    </OptionPicker>
    <UiButton
      v-else-if="control === 'container'"
      small
      variant="ghost"
      class="muted"
      :data-path="pointer"
      data-tooltip="Show in the form"
      @click="preset.reveal(field.path, 'form')"
    >
      {{ field.container ? summaryOf(field.container) : 'Not set' }}
    </UiButton>
    <TypedControl
      v-else
      :key="pointer"
      :field
      :control
      v-bind="attributes"
      :readonly="preset.isLocked"
      @set="set($event, pointer)"
      @cancel="preset.history.cancelGesture(pointer)"
      @done="preset.endGesture()"
    />
    <span v-if="words" class="words truncate" aria-hidden="true">{{ words }}</span>
  </div>
</template>

<style scoped>
.covered {
  position: relative;
}
.covered:not(:focus-within) .control {
  color: transparent;
}
.words {
  position: absolute;
  inset-inline: 9px;
  pointer-events: none;
}
.covered:focus-within .words {
  display: none;
}
.value-control {
  min-width: 0;
  min-height: var(--control-height);
}
button.control {
  gap: 2px;
  padding-right: 5px;
}
button.control:disabled {
  opacity: 1;
}
.control:is(:disabled, [readonly]) {
  border-color: var(--border);
  background: none;
}
.control[data-severity='warning'] {
  border-color: var(--warning);
}
.control[data-severity='error'] {
  border-color: var(--danger);
}
</style>
