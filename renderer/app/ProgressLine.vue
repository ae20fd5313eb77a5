<script setup lang="ts">
import { useProgress } from '../stores/progress'
import UiProgress from '../ui/UiProgress.vue'

const progress = useProgress()
</script>

<template>
  <div v-if="progress.latest" :key="progress.latest.id" class="progress-line row">
    <UiProgress :label="progress.latest.label" :done="progress.latest.done" :total="progress.latest.total" />
    {{ progress.latest.label }}
  </div>
</template>

<style scoped>
/* Work that ends at once should not flicker. */
.progress-line {
  animation: wait 0.3s;
}
@keyframes wait {
  from,
  to {
    visibility: hidden;
  }
}
</style>
