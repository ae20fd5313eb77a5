<script setup lang="ts">
import { UserRound } from '@lucide/vue'

/** A game's own picture of a save, in the shape of a screen. */
defineProps<{ url?: string | null; height: number }>()
</script>

<template>
  <span class="save-picture muted" :style="{ height: `${height}px` }">
    <img v-if="url" :src="url" alt="" />
    <UserRound v-else :size="height / 2" />
  </span>
</template>

<style scoped>
.save-picture {
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 16 / 9;
  overflow: hidden;
  border-radius: 4px;
  background: var(--hover);
}
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
