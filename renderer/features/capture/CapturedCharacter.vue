<script setup lang="ts">
import type { HeldSave } from '#shared/api/sources'
import { describeSummary, type SaveSummary } from '#shared/operations/sources/folder-save'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import SavePicture from '../sources/SavePicture.vue'

defineProps<{ held: HeldSave; summary: SaveSummary; offersIcon: boolean }>()
const withIcon = defineModel<boolean>()
</script>

<template>
  <div class="character row">
    <SavePicture :url="held.thumbnail" :height="54" />
    <div class="grow">
      <p class="truncate">
        <strong>{{ summary.name ?? 'Unnamed character' }}</strong>
      </p>
      <p class="muted small truncate">{{ describeSummary(summary) }}</p>
      <p class="muted small truncate">From {{ held.origin }}</p>
    </div>
    <UiCheckbox v-if="held.thumbnail && offersIcon" v-model="withIcon">Use as icon</UiCheckbox>
  </div>
</template>

<style scoped>
.character {
  gap: var(--space-3);
  padding: 10px var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
}
</style>
