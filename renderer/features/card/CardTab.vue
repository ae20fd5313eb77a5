<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { remembered } from '../../host/remembered'
import { useFeatures } from '../../stores/features'
import { onReveal, useOpenPreset } from '../../stores/open-preset'
import { useAudiences } from './audience'
import BuildPicker from './BuildPicker.vue'
import CardBuilds from './CardBuilds.vue'
import CardForm from './CardForm.vue'
import LanguagePicker from './LanguagePicker.vue'
import MenuPreview from './MenuPreview.vue'
import UnreadableCard from './UnreadableCard.vue'

const preset = useOpenPreset()
const features = useFeatures()
const audiences = useAudiences()
const previewed = remembered<string>('previewTarget', 'development')
const root = useTemplateRef('root')
/** Stays up until it is dismissed, or the text would vanish under the cursor as soon as it was valid. */
const isRepairing = preset.remember('card.isRepairing', false)

onReveal(async ([field, key, text]) => {
  if (field === 'translations' && key) audiences.editedLocale = String(key)
  await nextTick()
  const place = field === 'translations' ? `${field}/${text}` : field === 'fields' ? `${field}/${key}` : field
  root.value
    ?.querySelector<HTMLElement>(
      `[data-field="${CSS.escape(String(place))}"] :is(input:not([hidden]), textarea, select, button)`,
    )
    ?.focus()
})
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
          <BuildPicker v-model="previewed" label="Build" class="build" />
          <CommandButton id="menu.preview" icon-only label="Show the builds side by side" />
        </div>
        <MenuPreview
          :audience="audiences.audienceOf(previewed)"
          :locale="audiences.previewLocale"
          :name="preset.name"
          ><LanguagePicker
        /></MenuPreview>
        <CardBuilds v-if="audiences.builds.length > 0" />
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
select.build {
  width: auto;
  max-width: 200px;
}
.preview {
  position: sticky;
  top: var(--space-4);
  gap: var(--space-2);
}
</style>
