<script setup lang="ts">
import { isLinkFinding } from '#shared/findings/link-problems'
import { countSeverities } from '#shared/findings/finding'
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { useElementSize, useWindowSize } from '@vueuse/core'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useLayout } from '../../stores/layout'
import { isCollision, useLibrary } from '../../stores/library'
import PaneDivider from '../../ui/PaneDivider.vue'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import CauseList from './CauseList.vue'
import ProblemCounts from './ProblemCounts.vue'
import ProblemList from './ProblemList.vue'

const BAR_HEIGHT = 32

const documents = useDocuments()
const library = useLibrary()
const layout = useLayout()

const { height } = useWindowSize()
const tallest = computed(() => Math.round(height.value * 0.6))

// Toasts stand above the panel.
const panelSize = useElementSize(useTemplateRef('panel'))
watchEffect((onCleanup) => {
  const { style } = document.documentElement
  style.setProperty('--bottom-panel-height', `${panelSize.height.value}px`)
  onCleanup(() => style.removeProperty('--bottom-panel-height'))
})

const wantsLibrary = ref(false)
const isByCause = ref(false)
const preset = computed(() => (wantsLibrary.value ? undefined : documents.current))
const isChecked = computed(() =>
  preset.value && !library.conflicted.has(preset.value.name)
    ? preset.value.checked.value.of !== undefined
    : library.isChecked,
)

const libraryFindings = computed(() => {
  const edited = new Set(documents.unsaved.map(({ name }) => name))
  return [
    ...documents.unsaved.flatMap(({ findings }) => findings),
    ...library.findings.filter((finding) => !edited.has(finding.preset)),
  ]
})
/** Only the library's check sees a collision between presets, and what version control did to the files. */
const ownFindings = computed(() => {
  const { name = '', findings = [] } = documents.current ?? {}
  const saved = library.findingsByPreset.get(name) ?? []
  if (library.conflicted.has(name)) return saved
  return [
    ...saved.filter(
      (finding) =>
        isCollision(finding) || isLinkFinding(finding) || finding.code === 'locked-payload-changed',
    ),
    ...findings,
  ]
})
const findings = computed(() => (preset.value ? ownFindings.value : libraryFindings.value))

const showsList = computed(() => layout.showsProblems && findings.value.length > 0)

function showScope(ofLibrary: boolean): void {
  wantsLibrary.value = ofLibrary
  layout.showsProblems = true
}
</script>

<template>
  <PaneDivider
    v-if="showsList"
    v-model="layout.problemsHeight"
    orientation="horizontal"
    label="Problems height"
    :min="72"
    :max="tallest"
  />
  <section id="problems" ref="panel" class="problems" :class="{ folded: !showsList }" aria-label="Problems">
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
      <p v-if="!isChecked" class="quiet muted">Checking…</p>
      <p v-else-if="findings.length === 0" class="quiet row muted" role="status">
        <SeverityIcon severity="success" /> No problems in {{ preset ? 'this preset' : 'the library' }}
      </p>
      <span class="grow" />
      <UiCheckbox v-if="!preset && showsList" v-model="isByCause" label="Group by cause" />
    </div>
    <div
      v-if="showsList"
      class="list"
      :style="{ maxHeight: `${Math.min(layout.problemsHeight, tallest) - BAR_HEIGHT}px` }"
    >
      <CauseList v-if="!preset && isByCause" :findings />
      <ProblemList v-else :key="preset?.id" :findings :preset />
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
  padding: 0 var(--space-3) 0 var(--space-2);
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
  gap: 6px;
  margin-left: auto;
  padding: 0 var(--space-2);
}
</style>
