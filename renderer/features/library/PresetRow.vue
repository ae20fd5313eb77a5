<script setup lang="ts">
import { GitCommitHorizontal, Lock } from '@lucide/vue'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useVcs } from '../../stores/vcs'
import UiBadge from '../../ui/UiBadge.vue'
import ProblemCounts from '../problems/ProblemCounts.vue'
import AvailabilityBadge from './AvailabilityBadge.vue'
import PresetIcon from './PresetIcon.vue'
import { useLibraryRows } from './rows'

const UNCOMMITTED = { added: 'New since the last commit', changed: 'Changed since the last commit' }

const { name } = defineProps<{ name: string }>()

const documents = useDocuments()
const rows = useLibraryRows()
const card = computed(() => documents.cardOf(name))
const library = useLibrary()
const vcs = useVcs()
const isConflicted = computed(() => library.conflicted.has(name))
const uncommitted = computed(() =>
  isConflicted.value ? undefined : vcs.status?.uncommitted.find((preset) => preset.name === name)?.change,
)
const detail = computed(() => {
  if (!card.value) return isConflicted.value ? name : 'The card cannot be read'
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
        <GitCommitHorizontal
          v-if="uncommitted"
          :size="13"
          class="uncommitted"
          :class="uncommitted"
          role="img"
          :aria-label="UNCOMMITTED[uncommitted]"
          :data-tooltip="UNCOMMITTED[uncommitted]"
        />
        <span class="grow" />
        <ProblemCounts :counts="rows.countsOf(name)" />
      </div>
      <div class="line">
        <span class="grow truncate muted small"
          >{{ detail
          }}<span v-if="card?.labels?.length" class="labels"> · {{ card.labels.join(', ') }}</span></span
        >
        <UiBadge v-if="isConflicted" tone="danger">Conflict</UiBadge>
        <AvailabilityBadge v-else-if="card" :availability="card.availability" />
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
.uncommitted {
  flex: none;
  color: var(--warning);
}
.uncommitted.added {
  color: var(--success);
}
@container (max-width: 290px) {
  .labels {
    display: none;
  }
}
</style>
