<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import ProblemCounts from '../problems/ProblemCounts.vue'
import AvailabilityBadge from './AvailabilityBadge.vue'
import PresetIcon from './PresetIcon.vue'
import { useLibraryRows } from './rows'

const { name } = defineProps<{ name: string }>()

const documents = useDocuments()
const rows = useLibraryRows()
const card = computed(() => documents.cardOf(name))
const detail = computed(() => {
  if (!card.value) return 'The card cannot be read'
  return rows.classOf(card.value) || name
})
</script>

<template>
  <div class="preset-row">
    <PresetIcon :name :size="36" />
    <div class="grow">
      <div class="line">
        <span class="title truncate">{{ card?.displayName || name }}</span>
        <span
          v-if="documents.all.get(name)?.isDirty"
          class="dirty"
          role="img"
          aria-label="Unsaved"
          data-tooltip="Unsaved edits"
        />
        <Lock v-if="card?.locked" :size="11" class="muted" role="img" aria-label="Locked" />
        <span class="grow" />
        <ProblemCounts :counts="rows.countsOf(name)" />
      </div>
      <div class="line">
        <span class="grow truncate muted small"
          >{{ detail
          }}<span v-if="card?.labels?.length" class="labels"> · {{ card.labels.join(', ') }}</span></span
        >
        <AvailabilityBadge v-if="card" :availability="card.availability" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.preset-row {
  container-type: inline-size;
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 0 var(--space-2);
}
.line {
  display: flex;
  align-items: center;
  gap: 5px;
  height: 19px;
}
.title {
  font-weight: 500;
}
.dirty {
  flex: none;
  width: 7px;
  height: 7px;
  border-radius: 50%;
  background: var(--accent-text);
}
@container (max-width: 290px) {
  .labels {
    display: none;
  }
}
</style>
