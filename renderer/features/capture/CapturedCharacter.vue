<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import type { HeldSave } from '#shared/api/sources'
import { describeSummary, type SaveSummary } from '#shared/sources/folder-save'
import UiCheckbox from '../../ui/UiCheckbox.vue'

defineProps<{ held: HeldSave; summary: SaveSummary; offersIcon: boolean }>()
const withIcon = defineModel<boolean>()
</script>

<template>
  <div class="character row">
    <span class="picture muted">
      <img v-if="held.thumbnail" :src="held.thumbnail" alt="The game's picture" />
      <UserRound v-else :size="22" />
    </span>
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
.picture {
  display: grid;
  grid-template: 56px / 56px;
  place-items: center;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
}
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
