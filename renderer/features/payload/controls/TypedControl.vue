<script setup lang="ts">
import { spliceBetween } from '#shared/base/splice'
import { decodeString, spliceString } from '#shared/json/string-token'
import { readTypedNumber, wantsWholeNumber, type TypedNumber } from '#shared/json/typed-number'
import type { Field } from '#shared/views/field'
import { scalarToken, steppedToken } from '#shared/views/field-edits'
import { computed, ref, watch } from 'vue'
import { matchesShortcut } from '../../../ui/shortcuts'
import { toast } from '../../../ui/toasts'

const { field, control } = defineProps<{ field: Field; control: 'text' | 'number' | 'token' }>()
/** `cancel` takes back every `set` since the last `done`. */
const emit = defineEmits<{ set: [json: string]; cancel: []; done: [] }>()

const stored = computed(() => {
  const token = field.node?.text ?? ''
  return control === 'text' && token ? decodeString(token) : token
})
/** What is in the box. While that is no value, as "-" is not, the payload holds what it did before the typing. */
const typed = ref(stored.value)
const doubt = ref<string>()
watch(stored, (text) => {
  if (!doubt.value && (read(typed.value).token !== field.node?.text || control === 'text')) typed.value = text
})

const placeholder = computed(() => {
  const fallback = field.shape.keyword('default')
  return field.node ? undefined : fallback === undefined ? 'Not set' : `${String(fallback)} (default)`
})

function read(text: string): TypedNumber {
  const { types } = field.shape
  if (control === 'text') {
    // A text area hands every line end back as LF.
    const changed = stored.value.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
    return { token: spliceString(field.node?.text ?? '""', [spliceBetween(stored.value, changed)]) }
  }
  const number = readTypedNumber(text, wantsWholeNumber(types))
  if (control === 'number') return number
  const token = scalarToken(text) ?? (types.includes('string') ? JSON.stringify(text) : number.token)
  if (token !== undefined) return { token }
  return types.length > 0 ? number : { doubt: 'Type a number, true, false, null, or text in quotes.' }
}

function onInput({ target }: Event): void {
  typed.value = (target as HTMLInputElement).value
  const reading = read(typed.value)
  doubt.value = reading.doubt
  if (reading.token === undefined) emit('cancel')
  else emit('set', reading.token)
}

function showStored(): void {
  typed.value = stored.value
  doubt.value = undefined
}

/** Text that is no value is not in the preset's history, so undo has only the box to put back. */
function onKey(event: KeyboardEvent): void {
  if (event.key === 'Enter' && control !== 'text') return finish()
  if (!doubt.value || !(event.key === 'Escape' || matchesShortcut(event, 'Mod+Z'))) return
  event.preventDefault()
  showStored()
}

function step(event: KeyboardEvent, by: number): void {
  if (control !== 'number' || (event.target as HTMLInputElement).readOnly) return
  event.preventDefault()
  showStored()
  const token = steppedToken(field, event.shiftKey ? by * 10 : by)
  if (token !== undefined) emit('set', token)
}

function finish(): void {
  if (doubt.value && typed.value !== stored.value)
    toast(`${doubt.value} ${field.title} stays ${stored.value || 'unset'}.`, { tone: 'warning' })
  showStored()
  emit('done')
}
</script>

<template>
  <component
    :is="/[\r\n]/.test(stored) ? 'textarea' : 'input'"
    class="control"
    :class="[control, { unfinished: doubt }]"
    :value="typed"
    :placeholder
    :inputmode="control === 'number' ? 'decimal' : undefined"
    autocomplete="off"
    spellcheck="false"
    @input="onInput"
    @blur="finish"
    @keydown="onKey"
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
