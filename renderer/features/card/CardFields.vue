<script setup lang="ts">
import type { Card } from '#shared/formats/preset/card'
import {
  fieldTitle,
  fieldValue,
  readFieldValue,
  unmetDemand,
  withFieldValues,
  type CardFieldSettings,
} from '#shared/formats/preset/fields'
import { computed, ref } from 'vue'
import { useOpenPreset } from '../../stores/open-preset'
import type { Option } from '../../ui/types'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSelect from '../../ui/UiSelect.vue'

const FLAGS: Record<string, string> = { true: 'Yes', false: 'No' }

const { card } = defineProps<{ card: Card }>()
const preset = useOpenPreset()
/** "1." must stay in the box while it is typed, though the card has 1. */
const typing = ref<{ key: string; text: string; value: unknown }>()

const fields = computed(() =>
  Object.entries(preset.game.settings.cardFields ?? {}).map(([key, field]) => {
    const value = fieldValue(card.fields, key) ?? undefined
    const stored = typeof value === 'object' ? JSON.stringify(value) : String(value ?? '')
    const text = typing.value?.key === key && typing.value.value === value ? typing.value.text : stored
    const demand = value === undefined ? undefined : unmetDemand(field, value)
    return { key, field, text, options: optionsOf(field, text), error: demand && `It should be ${demand}.` }
  }),
)

function optionsOf(field: CardFieldSettings, text: string): Option[] | undefined {
  const isFlag = field.type === 'boolean'
  const choices = isFlag ? Object.keys(FLAGS) : field.enum?.map(String)
  if (!choices) return undefined
  const labelOf = (value: string): string => (isFlag && FLAGS[value]) || value
  return [
    {
      value: '',
      label: field.default === undefined ? 'Not set' : `Default (${labelOf(String(field.default))})`,
    },
    ...[...new Set([...choices, text])].filter(Boolean).map((value) => ({ value, label: labelOf(value) })),
  ]
}

function write(key: string, field: CardFieldSettings, text = ''): void {
  const value = text === '' ? null : readFieldValue(field, text)
  typing.value = { key, text, value }
  const fields = withFieldValues(card.fields, { [key]: value })
  preset.editCard({ fields }, `Edit ${fieldTitle(key, field).toLowerCase()}`, `fields ${key}`)
}
</script>

<template>
  <div v-if="fields.length > 0" class="card-fields" @focusout="typing = undefined">
    <UiField
      v-for="{ key, field, text, options, error } in fields"
      :key
      :label="fieldTitle(key, field)"
      :hint="field.description"
      :error
      :data-field="`fields/${key}`"
    >
      <UiSelect v-if="options" :model-value="text" :options @update:model-value="write(key, field, $event)" />
      <UiInput
        v-else
        :model-value="text"
        :placeholder="field.default?.toString()"
        @update:model-value="write(key, field, $event)"
      />
    </UiField>
  </div>
</template>

<style scoped>
.card-fields {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(150px, 1fr));
  align-items: start;
  gap: 14px var(--space-3);
}
</style>
