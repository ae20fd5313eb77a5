<script setup lang="ts">
import { humanize, truncate } from '#shared/base/wording'
import type { Card } from '#shared/formats/preset/card'
import {
  findLocale,
  languageName,
  localize,
  TEXT_FIELDS,
  type TextField,
} from '#shared/formats/preset/locale'
import { translationOf, translationState, withTranslations } from '#shared/formats/preset/translations'
import { computed } from 'vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSelect from '../../ui/UiSelect.vue'
import UiTextarea from '../../ui/UiTextarea.vue'
import { useAudiences } from './audience'

const { card } = defineProps<{ card: Card }>()
const preset = useOpenPreset()
const audiences = useAudiences()

const locale = computed({
  get: () => findLocale(audiences.locales, audiences.editedLocale) ?? audiences.locales[0] ?? '',
  set: (value) => (audiences.previewLocale = audiences.editedLocale = value),
})
const options = computed(() =>
  audiences.localeOptions.map(({ value, label }) => {
    const states = TEXT_FIELDS.map((field) => translationState(card, value, field))
    const state = states.includes('stale') ? ' · to review' : states.includes('missing') ? ' · missing' : ''
    return { value, label: label + state }
  }),
)
const fields = computed(() =>
  TEXT_FIELDS.map((field) => {
    const translation = translationOf(card, locale.value)
    return {
      field,
      label: `${humanize(field)} in ${languageName(locale.value)}`,
      text: translation[field] ?? '',
      fallback: localize(card, locale.value)[field],
      staleSource:
        translationState(card, locale.value, field) === 'stale'
          ? translation.translatedFrom?.[field]
          : undefined,
    }
  }),
)

function translate(field: TextField, text: string): void {
  const translations = withTranslations(card, [{ locale: locale.value, field, text }])
  preset.editCard({ translations }, 'Edit translation', `${locale.value} ${field}`)
}
</script>

<template>
  <div class="card-translations stack" role="group" aria-label="Translations">
    <div class="row">
      <h3 class="grow section-title">Translation</h3>
      <UiSelect v-model="locale" :options aria-label="Language" class="language" />
    </div>
    <UiField
      v-for="{ field, label, text, fallback, staleSource } in fields"
      :key="field"
      :label
      :data-field="`translations/${field}`"
    >
      <component
        :is="field === 'description' ? UiTextarea : UiInput"
        :model-value="text"
        :placeholder="fallback"
        :lang="locale.replaceAll('_', '-')"
        dir="auto"
        @focus="audiences.previewLocale = locale"
        @update:model-value="translate(field, $event)"
      />
      <div v-if="staleSource !== undefined" class="stale row small">
        <span class="grow"
          >The source has changed. It was
          {{ staleSource ? `“${truncate(staleSource, 200)}”` : 'empty.' }}</span
        >
        <UiButton small @click="translate(field, text)">Still right</UiButton>
      </div>
    </UiField>
  </div>
</template>

<style scoped>
.card-translations {
  gap: var(--space-2);
  padding-left: var(--space-3);
  border-left: 2px solid var(--border);
}
.language {
  width: auto;
  max-width: 70%;
}
.stale {
  color: var(--warning);
  overflow-wrap: anywhere;
}
</style>
