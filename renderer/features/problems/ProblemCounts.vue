<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import type { SeverityCounts } from '#shared/findings/finding'
import { CircleX, TriangleAlert } from '@lucide/vue'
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
