<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import ProgressLine from '../components/ProgressLine.vue'
import { useCommands } from '../stores/commands'
import { useDocuments } from '../stores/documents'
import { useFeatures } from '../stores/features'
import { useLibrary } from '../stores/library'

const library = useLibrary()
const documents = useDocuments()
const features = useFeatures()
const commands = useCommands()
</script>

<template>
  <footer class="row small muted">
    <span v-if="library.isLoaded">{{ countOf(library.presets.length, 'preset') }}</span>
    <button
      v-if="documents.unsaved.length > 0"
      type="button"
      class="unsaved"
      data-tooltip="Save all"
      @click="commands.run('save.all')"
    >
      {{ documents.unsaved.length }} unsaved
    </button>
    <ProgressLine />
    <span class="grow" />
    <component :is="item" v-for="(item, index) in features.components('statusItems')" :key="index" />
  </footer>
</template>

<style scoped>
footer {
  flex: none;
  gap: var(--space-4);
  height: 26px;
  padding: 0 var(--space-3);
  border-top: 1px solid var(--border);
  background: var(--surface);
  white-space: nowrap;
}
.unsaved {
  color: var(--accent-text);
}
</style>
