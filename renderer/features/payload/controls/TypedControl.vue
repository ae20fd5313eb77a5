<script setup lang="ts">
import { spliceBetween } from '#shared/base/splice'
import { decodeString, spliceString } from '#shared/json/string-token'
import type { Field } from '#shared/views/field'
import { numberToken, scalarToken, steppedToken } from '#shared/views/field-edits'
import { computed, ref, watch } from 'vue'

const { field, control } = defineProps<{ field: Field; control: 'text' | 'number' | 'token' }>()
const emit = defineEmits<{ set: [json: string]; done: [] }>()

const stored = computed(() => {
  const token = field.node?.text ?? ''
  return control === 'text' && token ? decodeString(token) : token
})
/** What is in the box. It differs from the payload only while it is not a value yet, as "-" or "1." are not. */
const typed = ref(stored.value)
const isUnfinished = computed(() => typed.value !== stored.value && toJson(typed.value) === undefined)
watch(stored, (text) => {
  if (toJson(typed.value) !== field.node?.text || control === 'text') typed.value = text
})

const placeholder = computed(() => {
  const fallback = field.shape.keyword('default')
  return field.node ? undefined : fallback === undefined ? 'Not set' : `${String(fallback)} (default)`
})

function toJson(text: string): string | undefined {
  if (control === 'number') return numberToken(text)
  if (control === 'token')
    return scalarToken(text) ?? (field.shape.types.includes('string') ? JSON.stringify(text) : undefined)
  // A text area hands every line end back as LF.
  const changed = stored.value.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
  return spliceString(field.node?.text ?? '""', [spliceBetween(stored.value, changed)])
}

function onInput({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  const json = toJson(typed.value)
  if (json !== undefined) emit('set', json)
}

function step(event: KeyboardEvent, by: number): void {
  if (control !== 'number' || (event.target as HTMLInputElement).readOnly) return
  event.preventDefault()
  const token = steppedToken(field, event.shiftKey ? by * 10 : by)
  if (token !== undefined) emit('set', token)
}

function onBlur(): void {
  typed.value = stored.value
  emit('done')
}
</script>

<template>
  <component
    :is="/[\r\n]/.test(stored) ? 'textarea' : 'input'"
    class="control"
    :class="[control, { unfinished: isUnfinished }]"
    :value="typed"
    :placeholder
    :inputmode="control === 'number' ? 'decimal' : undefined"
    autocomplete="off"
    spellcheck="false"
    @input="onInput"
    @blur="onBlur"
    @keydown.up="step($event, 1)"
    @keydown.down="step($event, -1)"
  />
</template>

<style scoped>
.control {
  text-overflow: ellipsis;
}
textarea.control {
  padding-block: 3px;
  resize: none;
}
textarea.control:not(:focus) {
  overflow: hidden;
}
.number {
  font-variant-numeric: tabular-nums;
}
.token {
  font-family: var(--font-mono);
}
.control.unfinished {
  border-style: dashed;
  border-color: var(--warning);
  outline-color: var(--warning);
}
</style>
