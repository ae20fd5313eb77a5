<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import type { RenameEffects } from '#shared/setup/rename-id/report'
import BulkOutcomes from '../bulk/BulkOutcomes.vue'

defineProps<{ effects: RenameEffects }>()
</script>

<template>
  <BulkOutcomes v-if="effects.presets.length > 0" :outcomes="effects.presets" is-preview />
  <p v-else class="muted">No preset holds the old id.</p>
  <p v-if="effects.mentions.length > 0" class="muted small">
    Also changes {{ listOf(effects.mentions, 'and', 8) }}.
  </p>
</template>
