<script setup lang="ts">
import { capitalize, withSeparators } from '#shared/base/wording'
import { detailsInWords, type ReleaseSummary } from '#shared/operations/cook/summary'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import UiBadge from '../../ui/UiBadge.vue'
import UiLongList from '../../ui/UiLongList.vue'
import AvailabilityBadge from '../library/AvailabilityBadge.vue'

const TONES = { added: 'success', removed: 'danger', changed: 'warning' } as const

const { summary } = defineProps<{ summary: ReleaseSummary }>()
const documents = useDocuments()

const groups = computed(() => [
  { title: 'Listed in the menu', presets: summary.listed },
  { title: 'Ships unlisted', presets: summary.unlisted },
  ...(summary.excluded.length > 0 ? [{ title: 'Left out', presets: summary.excluded }] : []),
])
</script>

<template>
  <div class="groups">
    <section v-for="{ title, presets } in groups" :key="title">
      <h3 class="section-title">{{ title }} · {{ withSeparators(presets.length) }}</h3>
      <UiLongList
        v-if="presets.length > 0"
        v-slot="{ shown }"
        :items="presets"
        :aria-label="title"
        tabindex="0"
      >
        <li v-for="{ name, displayName, availability } in shown" :key="name" class="row">
          <span class="grow truncate">{{ displayName || name }}</span>
          <UiBadge v-if="name === summary.defaultPreset" tone="accent">Default</UiBadge>
          <AvailabilityBadge :availability />
        </li>
      </UiLongList>
      <p v-else class="muted">None.</p>
    </section>
  </div>
  <section>
    <h3 class="section-title">Since the previous cook</h3>
    <UiLongList
      v-if="summary.changes?.length"
      v-slot="{ shown }"
      :items="summary.changes"
      aria-label="Since the previous cook"
      tabindex="0"
    >
      <li v-for="change in shown" :key="change.name" class="row">
        <UiBadge :tone="TONES[change.kind]">{{ capitalize(change.kind) }}</UiBadge>
        <span class="truncate">{{ documents.titleOf(change.name) }}</span>
        <span class="grow muted">{{ detailsInWords(change) }}</span>
      </li>
    </UiLongList>
    <p v-else class="muted">
      {{ summary.changes ? 'Nothing has changed.' : 'This is the first cook into this folder.' }}
    </p>
  </section>
</template>

<style scoped>
.groups {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--space-3);
}
section {
  padding: 10px var(--space-3);
  border: 1px solid var(--border);
  border-radius: 8px;
  background: var(--bg);
}
h3 {
  margin-bottom: var(--space-1);
}
ul {
  max-height: 168px;
  overflow-y: auto;
}
li {
  min-height: 24px;
}
</style>
