<script setup lang="ts">
import { GitMergeConflict } from '@lucide/vue'
import CommandButton from '../../components/CommandButton.vue'
import type { OpenPreset } from '../../stores/open-preset'
import UiEmpty from '../../ui/UiEmpty.vue'

defineProps<{ preset: OpenPreset }>()
</script>

<template>
  <section class="conflict-pane" aria-label="Open preset">
    <UiEmpty :icon="GitMergeConflict" :title="`${preset.title} has a merge conflict`">
      Two versions of this preset met in a merge. What does not conflict is kept from both, and you choose the
      rest.
      <template v-if="preset.isDirty">Your unsaved edits are merged in afterwards.</template>
      <template #actions><CommandButton id="vcs.resolve" variant="primary" /></template>
    </UiEmpty>
  </section>
</template>

<style scoped>
.conflict-pane {
  display: grid;
  flex: 1;
}
</style>
