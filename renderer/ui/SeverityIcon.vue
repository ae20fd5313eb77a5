<script setup lang="ts">
import { CircleCheck, CircleX, Info, TriangleAlert } from '@lucide/vue'
import type { Tone } from './types'

const ICONS = {
  neutral: Info,
  accent: Info,
  info: Info,
  danger: CircleX,
  error: CircleX,
  warning: TriangleAlert,
  success: CircleCheck,
}

const { size = 14 } = defineProps<{ severity: Tone; size?: number }>()
</script>

<template>
  <component :is="ICONS[severity]" :size :class="`tone-${severity}`" role="img" :aria-label="severity" />
</template>

<style scoped>
svg {
  color: var(--tone);
}
</style>
