<script setup lang="ts">
import type { Path } from '#shared/json/pointer'
import { numberKeyword } from '#shared/schema/defaults'
import { addElement, isMap, nounAt } from '#shared/views/elements'
import { fieldAt } from '#shared/views/field'
import { entryOption, offeredEntries, optionsOf, type Option } from '#shared/views/options'
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import UiIconButton from '../../../ui/UiIconButton.vue'
import { useEditing } from '../editing/editing'
import OptionPicker from './OptionPicker.vue'

/** Adds to a list or map, by way of a picker where its elements or keys come from somewhere. */
const { list, into } = defineProps<{ list: Path; into?: string }>()
const emit = defineEmits<{ added: [path: Path] }>()
const { preset, payload, perform } = useEditing()

const collection = computed(() => preset.game.collectionAt(list))
const keyLink = computed(() =>
  isMap(payload.value, list) ? preset.game.linkAt([...list, '*'], true) : undefined,
)
const hasPicker = computed(
  () => keyLink.value !== undefined || preset.game.catalog.has(collection.value?.catalog?.table ?? ''),
)
const button = computed(() => {
  const { container, shape } = fieldAt(payload.value, list)
  const isFull = (container?.members.length ?? 0) >= (numberKeyword(shape, 'maxItems') ?? Infinity)
  const label = `Add ${nounAt(payload.value, list)}${into ? ` to ${into}` : ''}`
  return { icon: Plus, label, small: true, disabled: isFull || preset.isLocked }
})

function options(): Option[] {
  const { game } = preset
  if (keyLink.value)
    return optionsOf(payload.value, keyLink.value).filter(
      (option) => !payload.value.at([...list, keyOf(option)]),
    )
  const own = collection.value
  return own ? offeredEntries(game, own).map((entry) => entryOption(game, own, entry)) : []
}

function keyOf({ json }: Option): string {
  return json.startsWith('"') ? (JSON.parse(json) as string) : json
}

function add(option?: Option): void {
  const gesture = addElement(payload.value, list, option?.entry, option && keyLink.value && keyOf(option))
  if (perform({ ...gesture, subject: undefined }) && gesture.subject) emit('added', gesture.subject)
}
</script>

<template>
  <OptionPicker v-if="hasPicker" :options @pick="add"><UiIconButton v-bind="button" /></OptionPicker>
  <UiIconButton v-else v-bind="button" @click="add()" />
</template>
