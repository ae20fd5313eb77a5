<script setup lang="ts">
import { TARGETS } from '#shared/formats/preset/availability'
import UiDialog from '../../ui/UiDialog.vue'
import MenuPreview from './MenuPreview.vue'
</script>

<template>
  <UiDialog
    title="Menu preview"
    description="The character-select screen of each build, with your unsaved edits."
    size="large"
  >
    <div class="builds">
      <section v-for="target in TARGETS" :key="target" class="stack">
        <h3 class="section-title">{{ target }} build</h3>
        <MenuPreview :target />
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
