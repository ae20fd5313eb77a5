<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { ChevronDown, ChevronRight, GitCommitHorizontal, Lock } from '@lucide/vue'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLibrary } from '../../stores/library'
import { useVcs } from '../../stores/vcs'
import UiBadge from '../../ui/UiBadge.vue'
import ProblemCounts from '../problems/ProblemCounts.vue'
import AvailabilityBadge from './AvailabilityBadge.vue'
import PresetIcon from './PresetIcon.vue'
import { useLibraryRows } from './rows'

const MAX_INDENTS = 3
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
const family = computed(() => rows.familyRowOf(name))
const depth = computed(() => Math.min(family.value?.depth ?? 0, MAX_INDENTS))
/** Below its base, a variant drops the part of its title that only repeats the base's, so that what tells it apart shows. */
const title = computed(() => {
  const own = card.value?.displayName || name
  const start = family.value?.parent && `${documents.titleOf(family.value.parent)} (`
  return start && own.startsWith(start) && own.endsWith(')') ? own.slice(start.length, -1) : own
})
const detail = computed(() => {
  if (!card.value) return isConflicted.value ? '' : 'The card cannot be read'
  const { displayName, description = '' } = card.value
  const isNameShown = name.replaceAll('_', ' ') === (displayName || name).replaceAll('_', ' ')
  return rows.classOf(card.value) || (isNameShown ? description : name)
})
</script>

<template>
  <div
    class="preset-row"
    :aria-description="family?.parent && `Variant of ${documents.titleOf(family.parent)}`"
  >
    <span v-for="level in depth" :key="level" class="indent" />
    <PresetIcon :name :size="depth > 0 ? 26 : 36" />
    <div class="grow">
      <div class="line">
        <span class="title truncate" :data-tooltip="depth > 0 ? card?.displayName : undefined">{{
          title
        }}</span>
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
        <span
          v-if="family?.variants"
          class="fold muted small"
          :data-tooltip="`${rows.folded.has(name) ? 'Show' : 'Hide'} ${countOf(family.variants, 'variant')} (← →)`"
          @click.stop="rows.fold(name)"
        >
          {{ family.variants
          }}<component :is="rows.folded.has(name) ? ChevronRight : ChevronDown" :size="14" />
        </span>
      </div>
      <div class="line">
        <span class="grow truncate muted small"
          >{{ detail
          }}<span v-if="card?.labels?.length" :class="{ labels: detail }"
            >{{ detail && ' · ' }}{{ card.labels.join(', ') }}</span
          ></span
        >
        <UiBadge v-if="isConflicted" tone="danger">Conflict</UiBadge>
        <UiBadge
          v-else-if="library.behind.has(name) && !card?.locked"
          tone="warning"
          data-tooltip="Its base has changed"
          >Behind</UiBadge
        >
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
.indent {
  flex: none;
  align-self: stretch;
  margin: -1px 0 -1px 8px;
  border-left: 1px solid var(--border-strong);
}
.indent + .indent {
  margin-left: 2px;
}
.fold {
  display: flex;
  flex: none;
  align-items: center;
  padding: 2px 0 2px 5px;
  border-radius: var(--radius);
  cursor: pointer;
}
.fold:hover {
  background: var(--hover);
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
