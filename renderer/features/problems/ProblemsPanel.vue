<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, ref } from 'vue'
import { countSeverities } from '#shared/findings/finding'
import { useDocuments } from '../../stores/documents'
import { useLayout } from '../../stores/layout'
import { isCollision, useLibrary } from '../../stores/library'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import ProblemCounts from './ProblemCounts.vue'
import ProblemList from './ProblemList.vue'

defineProps<{ height: number }>()

const documents = useDocuments()
const library = useLibrary()
const layout = useLayout()

const wantsLibrary = ref(false)
const preset = computed(() => (wantsLibrary.value ? undefined : documents.current))
const isChecked = computed(() =>
  preset.value ? preset.value.checked.value.of !== undefined : library.isChecked,
)

const libraryFindings = computed(() => {
  const edited = new Set(documents.unsaved.map(({ name }) => name))
  return [
    ...documents.unsaved.flatMap(({ findings }) => findings),
    ...library.findings.filter((finding) => !edited.has(finding.preset)),
  ]
})
/** A collision is between presets, so only the library's check sees it. */
const ownFindings = computed(() => {
  const { name = '', findings = [] } = documents.current ?? {}
  return [...(library.findingsByPreset.get(name) ?? []).filter(isCollision), ...findings]
})
const findings = computed(() => (preset.value ? ownFindings.value : libraryFindings.value))

function showScope(ofLibrary: boolean): void {
  wantsLibrary.value = ofLibrary
  layout.showsProblems = true
}
</script>

<template>
  <section id="problems" class="problems" :class="{ folded: !layout.showsProblems }" aria-label="Problems">
    <div class="bar row small">
      <button
        type="button"
        class="row section-title"
        :aria-expanded="layout.showsProblems"
        @click="layout.showsProblems = !layout.showsProblems"
      >
        <component :is="layout.showsProblems ? ChevronDown : ChevronRight" :size="14" /> Problems
      </button>
      <button
        v-if="documents.current"
        type="button"
        class="scope row"
        :aria-pressed="preset !== undefined"
        @click="showScope(false)"
      >
        This preset <ProblemCounts :counts="countSeverities(ownFindings)" />
      </button>
      <button type="button" class="scope row" :aria-pressed="preset === undefined" @click="showScope(true)">
        Whole library <ProblemCounts :counts="countSeverities(libraryFindings)" />
      </button>
    </div>
    <div v-if="layout.showsProblems" class="list" :style="{ height: `${height - 32}px` }">
      <ProblemList v-if="findings.length > 0" :key="preset?.id" :findings :preset />
      <p v-else-if="isChecked" class="quiet row muted" role="status">
        <SeverityIcon severity="success" /> No problems in {{ preset ? 'this preset' : 'the library' }}.
      </p>
      <p v-else class="quiet muted">Checking…</p>
    </div>
  </section>
</template>

<style scoped>
.problems {
  flex: none;
  background: var(--surface);
}
.folded {
  border-top: 1px solid var(--border);
}
.bar {
  gap: var(--space-1);
  height: 32px;
  padding: 0 var(--space-2);
}
.bar button {
  height: 24px;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}
.scope {
  gap: 6px;
  color: var(--text-muted);
}
.scope:hover,
.scope[aria-pressed='true'] {
  color: var(--text);
}
.scope[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px var(--border-strong);
}
.list {
  padding: 0 var(--space-2) var(--space-1);
  overflow-y: auto;
}
.quiet {
  padding: 5px var(--space-2);
}
</style>
