<script setup lang="ts">
import { humanize } from '#shared/base/wording'
import type { Card } from '#shared/formats/preset/card'
import { entryName } from '#shared/formats/project/catalog'
import { computed } from 'vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiChip from '../../ui/UiChip.vue'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import UiTextarea from '../../ui/UiTextarea.vue'
import { AVAILABILITY_LOOKS, AVAILABILITY_OPTIONS } from '../library/availability'
import LabelsInput from '../library/LabelsInput.vue'
import { useAudiences } from './audience'
import CardFields from './CardFields.vue'
import CardTranslations from './CardTranslations.vue'
import IconPicker from './IconPicker.vue'

const { card } = defineProps<{ card: Card }>()
const preset = useOpenPreset()
const audiences = useAudiences()

const classes = computed(() => {
  const { catalog, settings } = preset.game
  return catalog
    .entries(settings.classTable)
    .map((entry) => ({ value: String(entry.id), label: entryName(entry) }))
})

/** An emptied optional field goes from the file, so that typing and then deleting leaves no change. */
function type(field: 'displayName' | 'description' | 'classTag' | 'notes', text: string): void {
  preset.editCard(
    { [field]: text || (field === 'displayName' ? '' : null) },
    `Edit ${humanize(field).toLowerCase()}`,
    field,
  )
}

function setList(field: 'labels' | 'aliases', values: string[]): void {
  preset.editCard({ [field]: values.length > 0 ? [...new Set(values)] : null }, `Edit ${field}`)
}

function remove(field: 'labels' | 'aliases', value: string): void {
  setList(
    field,
    (card[field] ?? []).filter((other) => other !== value),
  )
}
</script>

<template>
  <div class="card-form stack" @focusout="preset.endGesture()">
    <div class="top">
      <IconPicker data-field="icon" />
      <div class="grow stack">
        <UiField label="Display name" data-field="displayName">
          <UiInput
            :model-value="card.displayName"
            @focus="audiences.previewLocale = ''"
            @update:model-value="type('displayName', $event)"
          />
        </UiField>
        <UiField label="Class" data-field="classTag">
          <UiCombobox
            v-if="classes.length > 0"
            :model-value="card.classTag ?? ''"
            :options="[...classes, { value: '', label: 'No class' }]"
            @update:model-value="preset.editCard({ classTag: $event || null }, 'Change class')"
          />
          <UiInput v-else :model-value="card.classTag" @update:model-value="type('classTag', $event)" />
        </UiField>
      </div>
    </div>
    <UiField label="Description" data-field="description">
      <UiTextarea
        :model-value="card.description"
        placeholder="What players read in the menu"
        @focus="audiences.previewLocale = ''"
        @update:model-value="type('description', $event)"
      />
    </UiField>
    <CardTranslations v-if="audiences.locales.length > 0" :card />
    <CardFields :card />
    <UiField
      label="Availability"
      :hint="AVAILABILITY_LOOKS[card.availability].hint"
      data-field="availability"
    >
      <UiSegmented
        :model-value="card.availability"
        :options="AVAILABILITY_OPTIONS"
        @update:model-value="preset.editCard({ availability: $event }, 'Change availability')"
      />
    </UiField>
    <UiField label="Labels" data-field="labels">
      <LabelsInput
        :labels="card.labels ?? []"
        @add="setList('labels', [...(card.labels ?? []), $event])"
        @remove="remove('labels', $event)"
      />
    </UiField>
    <UiField
      label="Notes"
      hint="Labels and notes are for your team, and are never cooked."
      data-field="notes"
    >
      <UiTextarea :model-value="card.notes" rows="2" @update:model-value="type('notes', $event)" />
    </UiField>
    <UiField v-if="card.aliases?.length" v-slot="field" label="Also loads as" data-field="aliases">
      <div v-bind="field" class="aliases row" role="group">
        <UiChip
          v-for="alias in card.aliases"
          :key="alias"
          :label="alias"
          @remove="remove('aliases', alias)"
        />
      </div>
    </UiField>
  </div>
</template>

<style scoped>
.card-form {
  gap: 14px;
}
.top {
  display: flex;
  gap: var(--space-4);
}
.aliases {
  flex-wrap: wrap;
}
</style>
