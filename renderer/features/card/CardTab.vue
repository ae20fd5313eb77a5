<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { TARGETS, type Target } from '#shared/formats/preset/availability'
import { useTemplateRef } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { remembered } from '../../host/remembered'
import { useFeatures } from '../../stores/features'
import { onReveal, useOpenPreset } from '../../stores/open-preset'
import UiSegmented from '../../ui/UiSegmented.vue'
import CardForm from './CardForm.vue'
import MenuPreview from './MenuPreview.vue'
import UnreadableCard from './UnreadableCard.vue'

const BUILDS = TARGETS.map((value) => ({ value, label: capitalize(value) }))

const preset = useOpenPreset()
const features = useFeatures()
const target = remembered<Target>('previewTarget', 'development')
const root = useTemplateRef('root')
/** Stays up until it is dismissed, or the text would vanish under the cursor as soon as it was valid. */
const isRepairing = preset.remember('card.isRepairing', false)

onReveal(([field]) =>
  root.value
    ?.querySelector<HTMLElement>(
      `[data-field="${CSS.escape(String(field))}"] :is(input:not([hidden]), textarea, button)`,
    )
    ?.focus(),
)
</script>

<template>
  <div ref="root" class="card-tab">
    <UnreadableCard v-if="!preset.card || isRepairing" v-model="isRepairing" />
    <div v-else class="columns">
      <div class="form stack">
        <CardForm :card="preset.card" />
        <component
          :is="section"
          v-for="(section, index) in features.components('cardSections')"
          :key="index"
        />
      </div>
      <section class="preview stack" aria-label="Menu preview">
        <div class="row">
          <h2 class="grow truncate section-title">Menu preview</h2>
          <UiSegmented v-model="target" :options="BUILDS" label="Build" />
          <CommandButton id="menu.preview" icon-only label="Show both builds side by side" />
        </div>
        <MenuPreview :target :name="preset.name" />
      </section>
    </div>
  </div>
</template>

<style scoped>
.card-tab {
  overflow-y: auto;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(340px, 1fr));
  max-width: 1240px;
  align-items: start;
  gap: var(--space-5) min(40px, 3%);
  padding: var(--space-4);
}
.form {
  gap: 14px;
}
.preview {
  position: sticky;
  top: var(--space-4);
  gap: var(--space-2);
}
</style>
