<script setup lang="ts">
import { humanize } from '#shared/base/wording'
import { parseJson } from '#shared/json/parse'
import type { Path } from '#shared/json/pointer'
import { readTypedNumber, wantsWholeNumber } from '#shared/json/typed-number'
import { computed, ref, useId, watch } from 'vue'
import { toast } from '../../ui/toasts'
import UiInput from '../../ui/UiInput.vue'
import UiSelect from '../../ui/UiSelect.vue'
import { useEditedSettings } from './edited-settings'
import type { Spec } from './spec'

defineOptions({ inheritAttrs: false })
const { path, spec, optional } = defineProps<{ path: Path; spec: Spec; optional?: boolean }>()

const edited = useEditedSettings()
const listId = useId()
const hasFocus = ref(false)

const choices = computed(() => [
  ...(optional ? [{ value: '', label: 'Default' }] : []),
  ...(spec.enum ?? []).map((value) => ({
    value,
    label: /^[\w-]+$/.test(value) ? humanize(value) : JSON.stringify(value),
  })),
])

/** Where a field takes any value, typed JSON means that value, and everything else is text. */
function readsAsJson(typed: string): boolean {
  // Text needs its quotes only to hold an escape, such as the line end of a header.
  if (spec.type === 'string' && !/^".*\\[nrtu]/.test(typed)) return false
  try {
    JSON.parse(typed)
    return true
  } catch {
    return false
  }
}

const stored = computed(() => {
  const value = edited.at(path)
  if (typeof value !== 'string') return edited.textAt(path)?.replace(/\s*\n\s*/g, ' ') ?? ''
  const needsQuotes = /\p{Cc}/u.test(value) || readsAsJson(value) || (value === '' && spec.type !== 'string')
  return needsQuotes && !spec.enum ? JSON.stringify(value) : value
})
// What is being typed stays as it is typed, even where it would be shown in another spelling.
const text = ref(stored.value)
watch([stored, hasFocus], () => hasFocus.value || (text.value = stored.value))

const types = computed(() => [spec.type ?? []].flat())
const isNumber = computed(() => /^(integer|number)$/.test(types.value.join()))
/** The setting's JSON before the typing began, which it keeps while the box holds no number. */
let before: string | undefined
let doubt: string | undefined

function jsonOf(typed: string): string | undefined {
  doubt = undefined
  if (typed === '' && optional) return undefined
  if (!isNumber.value) return readsAsJson(typed) ? typed.trim() : JSON.stringify(typed)
  const number = readTypedNumber(typed, wantsWholeNumber(types.value))
  doubt = number.doubt
  return number.token ?? before
}

function write(typed = ''): void {
  text.value = typed
  edited.set(path, jsonOf(typed))
}

function onFocus(): void {
  hasFocus.value = true
  before = edited.textAt(path)
}

function onBlur(): void {
  hasFocus.value = false
  if (before !== undefined) edited.follow(path, parseJson(before))
  if (doubt) toast(`${doubt} The setting stays ${before ?? 'unset'}.`, { tone: 'warning' })
  doubt = undefined
}
</script>

<template>
  <UiSelect
    v-if="spec.enum"
    v-bind="$attrs"
    :model-value="text"
    :options="choices"
    @update:model-value="write"
  />
  <template v-else>
    <UiInput
      v-bind="$attrs"
      :model-value="text"
      :list="listId"
      :placeholder="spec.default === undefined ? undefined : String(spec.default)"
      @update:model-value="write"
      @focus="onFocus"
      @blur="onBlur"
    />
    <datalist :id="listId">
      <option v-for="value in hasFocus ? edited.suggestionsAt(path, spec) : []" :key="value" :value />
    </datalist>
  </template>
</template>
