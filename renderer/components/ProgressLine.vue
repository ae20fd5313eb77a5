<script setup lang="ts">
import { useProgress } from '../stores/progress'
import UiProgress from '../ui/UiProgress.vue'

const progress = useProgress()
</script>

<template>
  <div v-if="progress.latest" :key="progress.latest.id" class="after-a-moment row">
    <UiProgress :label="progress.latest.label" :done="progress.latest.done" :total="progress.latest.total" />
    {{ progress.latest.label }}
  </div>
</template>
