<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computedAsync, useElementVisibility } from '@vueuse/core'
import { useTemplateRef } from 'vue'
import { api } from '../../host/api'

/** `file` is absent for a save with no picture. */
const { source, file } = defineProps<{ source: string; file?: string }>()

const hasBeenSeen = useElementVisibility(useTemplateRef('frame'), { once: true })
const url = computedAsync(() =>
  file && hasBeenSeen.value ? api.readFolderThumbnail({ source, save: file }).catch(() => null) : null,
)
</script>

<template>
  <span ref="frame" class="thumbnail muted">
    <img v-if="url" :src="url" alt="" />
    <UserRound v-else :size="16" />
  </span>
</template>

<style scoped>
.thumbnail {
  display: grid;
  flex: none;
  grid-template: 36px / 64px;
  place-items: center;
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
