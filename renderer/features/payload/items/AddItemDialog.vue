<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { entryName, type CatalogEntry } from '#shared/formats/project/catalog'
import type { Collection } from '#shared/formats/project/game-model'
import { readTypedNumber } from '#shared/json/typed-number'
import type { Payload } from '#shared/payload/payload'
import { stackLimit } from '#shared/views/items/new-item'
import { lookOfName } from '#shared/views/look'
import { entryOption, hasCatalog } from '#shared/views/options'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { useDialog } from '../../../ui/dialogs'
import UiButton from '../../../ui/UiButton.vue'
import UiDialog from '../../../ui/UiDialog.vue'
import UiEmpty from '../../../ui/UiEmpty.vue'
import UiField from '../../../ui/UiField.vue'
import UiInput from '../../../ui/UiInput.vue'
import UiSearchList from '../../../ui/UiSearchList.vue'
import OptionLine from '../controls/OptionLine.vue'

export interface Addition {
  entry: CatalogEntry
  count: number
}

/** Each stack is placed in turn, so a mistyped count would hang the page. */
const MAX_STACKS = 100

const { payload, items, entries } = defineProps<{
  title: string
  payload: Payload
  items: Collection
  entries: CatalogEntry[]
}>()
const { close } = useDialog<Addition>()

const { game } = payload
const isCatalogued = hasCatalog(game, items)
const options = entries.map((entry) => {
  const option = entryOption(game, items, entry)
  const value = isCatalogued ? option : { ...option, look: { ...option.look, ...lookOfName(option.label) } }
  return { value, label: value.label, hint: value.look?.facts.join(' ') }
})

function sizeOf(entry: CatalogEntry | undefined): string {
  const { width, height } = payload.elementsOf(items).sizeOf(undefined, entry)
  return `${width}×${height}`
}

const picked = shallowRef<CatalogEntry>()
const typed = ref('1')
const stack = computed(() => (picked.value ? stackLimit(payload, items, picked.value) : 1))
const count = computed(() => Number(readTypedNumber(typed.value, true).token))
const isValid = computed(
  () => Number.isSafeInteger(count.value) && count.value > 0 && count.value <= stack.value * MAX_STACKS,
)
const input = useTemplateRef<{ $el: HTMLInputElement }>('input')

async function pick(entry: CatalogEntry | undefined): Promise<void> {
  picked.value = entry
  if (stack.value === 1) return submit()
  await nextTick()
  input.value?.$el.select()
}

function submit(): void {
  if (picked.value && isValid.value) close({ entry: picked.value, count: count.value })
}
</script>

<template>
  <UiDialog :title @submit="submit">
    <UiField
      v-if="picked"
      label="How many"
      :hint="isValid ? `${entryName(picked)}, in ${countOf(Math.ceil(count / stack), 'stack')}.` : undefined"
      :error="isValid ? undefined : `Enter a whole number that makes 1 to ${MAX_STACKS} stacks.`"
    >
      <UiInput ref="input" v-model="typed" inputmode="numeric" />
    </UiField>
    <UiEmpty
      v-else-if="options.length === 0"
      :title="isCatalogued ? 'Nothing in the catalog fits here' : `This save has no ${items.noun} to copy`"
      >Import the game's catalog, or add the {{ items.noun }} in the form.</UiEmpty
    >
    <UiSearchList
      v-else
      v-slot="{ option }"
      class="catalog"
      :options
      :label="isCatalogued ? 'Search the catalog' : 'Search the kinds in this save'"
      @pick="pick($event.value.entry)"
    >
      <OptionLine :option="option.value" />
      <span v-if="isCatalogued || items.size" class="size muted small">{{ sizeOf(option.value.entry) }}</span>
    </UiSearchList>
    <template v-if="picked" #footer>
      <UiButton @click="picked = undefined">Back</UiButton>
      <UiButton type="submit" variant="primary" :disabled="!isValid">Add</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.catalog {
  height: 400px;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--bg);
}
.size {
  width: 28px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
