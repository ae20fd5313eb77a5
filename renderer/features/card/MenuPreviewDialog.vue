<script setup lang="ts">
import { computed } from 'vue'
import UiDialog from '../../ui/UiDialog.vue'
import { useAudiences } from './audience'
import LanguagePicker from './LanguagePicker.vue'
import MenuPreview from './MenuPreview.vue'

const audiences = useAudiences()
/** Where a project names its builds, those are the ones that it ships. */
const shown = computed(() =>
  audiences.options.filter(({ audience }) => audience.name !== undefined || audiences.builds.length === 0),
)
</script>

<template>
  <UiDialog
    title="Menu preview"
    description="The character-select screen of each build, with your unsaved edits."
    size="large"
  >
    <LanguagePicker />
    <div class="builds">
      <section v-for="{ value, label, audience } in shown" :key="value" class="stack">
        <h3 class="section-title">{{ label }} build</h3>
        <MenuPreview :audience :locale="audiences.previewLocale" />
      </section>
    </div>
  </UiDialog>
</template>

<style scoped>
.builds {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 20px;
  margin-top: var(--space-2);
}
</style>
