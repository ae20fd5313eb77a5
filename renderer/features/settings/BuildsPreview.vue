<script setup lang="ts">
import { buildsOf } from '#shared/formats/project/shipping'
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import MenuPreview from '../card/MenuPreview.vue'
import { useEditedSettings } from './edited-settings'

/** Half a query is not worth a search of the library. */
const TYPING_DELAY_MS = 300

const edited = useEditedSettings()
const builds = refDebounced(
  computed(() => buildsOf(edited.game.value.settings)),
  TYPING_DELAY_MS,
)
</script>

<template>
  <UiEmpty v-if="builds.length === 0" title="No named builds"
    >Add one, and its menu shows here as you type.</UiEmpty
  >
  <div v-else class="builds-preview stack">
    <section v-for="build in builds" :key="build.name" class="stack" :aria-label="`Menu of ${build.name}`">
      <h3 class="section-title truncate">{{ build.name }}</h3>
      <MenuPreview :audience="build" />
    </section>
  </div>
</template>

<style scoped>
.builds-preview {
  gap: var(--space-4);
  min-height: 0;
  overflow-y: auto;
}
</style>
