<script setup lang="ts">
import { countOf, truncate } from '#shared/base/wording'
import type { BulkOutcome } from '#shared/operations/bulk/edit-schema'
import { computed, ref } from 'vue'
import { useDocuments } from '../../stores/documents'
import type { Tone } from '../../ui/types'
import UiBadge from '../../ui/UiBadge.vue'
import UiShowMore from '../../ui/UiShowMore.vue'

const PAGE = 100
const TONES: Record<BulkOutcome['status'], Tone> = {
  failed: 'danger',
  skipped: 'warning',
  changed: 'success',
  unchanged: 'neutral',
}

const {
  outcomes,
  isPreview,
  maxChanges = 4,
} = defineProps<{ outcomes: readonly BulkOutcome[]; isPreview: boolean; maxChanges?: number }>()

const documents = useDocuments()
const limit = ref(PAGE)
const words = computed<Record<BulkOutcome['status'], string>>(() => ({
  failed: isPreview ? 'Cannot change' : 'Failed',
  skipped: 'Locked',
  changed: isPreview ? 'Would change' : 'Changed',
  unchanged: 'Unchanged',
}))
// What went wrong comes first.
const ordered = computed(() =>
  Object.keys(TONES).flatMap((status) => outcomes.filter((outcome) => outcome.status === status)),
)
</script>

<template>
  <table class="table wrapping" :aria-label="isPreview ? 'Preview' : 'Result'">
    <tbody>
      <tr v-for="{ name, status, error, changes, warnings } in ordered.slice(0, limit)" :key="name">
        <td class="name" :data-tooltip="name">{{ truncate(documents.titleOf(name)) }}</td>
        <td class="status">
          <UiBadge :tone="TONES[status]">{{ words[status] }}</UiBadge>
        </td>
        <td>
          <p v-if="error">{{ error.message }}</p>
          <p v-for="warning in warnings" :key="warning" class="warning">{{ warning }}</p>
          <p v-for="(change, index) in changes.slice(0, maxChanges)" :key="index">{{ change }}</p>
          <p v-if="changes.length > maxChanges" class="muted">
            and {{ countOf(changes.length - maxChanges, 'more change') }}
          </p>
        </td>
      </tr>
    </tbody>
  </table>
  <UiShowMore v-model="limit" :total="outcomes.length" :step="PAGE" />
</template>

<style scoped>
.name {
  width: 24%;
  font-weight: 600;
}
.warning {
  color: var(--warning);
}
.status {
  width: 124px;
}
</style>
