<script setup lang="ts">
import { CircleX, TriangleAlert } from '@lucide/vue'
import type { SeverityCounts } from '#shared/findings/finding'
import { countOf } from '#shared/wording'
import UiBadge from '../../ui/UiBadge.vue'

defineProps<{ counts: SeverityCounts }>()
</script>

<template>
  <UiBadge
    v-if="counts.error > 0"
    tone="error"
    :icon="CircleX"
    role="img"
    :aria-label="countOf(counts.error, 'error')"
    >{{ counts.error }}</UiBadge
  >
  <UiBadge
    v-if="counts.warning > 0"
    tone="warning"
    :icon="TriangleAlert"
    role="img"
    :aria-label="countOf(counts.warning, 'warning')"
    >{{ counts.warning }}</UiBadge
  >
</template>
