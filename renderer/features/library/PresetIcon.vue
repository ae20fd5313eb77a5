<script setup lang="ts">
import { UserRound } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { useDocuments } from '../../stores/documents'
import { useIcons } from './icons'

/** Without a size it fills the width that it is given. */
const { name, size } = defineProps<{ name: string; size?: number }>()

const documents = useDocuments()
const icons = useIcons()
const source = computedAsync(() => {
  if (!documents.cardOf(name)?.icon) return null
  return documents.all.get(name)?.content.icon.value ?? icons.read(name)
})
</script>

<template>
  <span class="preset-icon muted" :style="{ width: size ? `${size}px` : '100%' }">
    <img v-if="source" :src="source" alt="" draggable="false" decoding="async" />
    <UserRound v-else-if="source === null" />
  </span>
</template>

<style scoped>
.preset-icon {
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
  place-items: center;
  aspect-ratio: 1;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
}
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
svg {
  width: 45%;
  height: 45%;
}
</style>
