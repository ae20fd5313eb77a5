<script setup lang="ts">
import { countOf } from '#shared/base/wording'
import { groupByCause, type Cause } from '#shared/findings/causes'
import type { Finding } from '#shared/findings/finding'
import { computed, reactive } from 'vue'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import UiLongList from '../../ui/UiLongList.vue'
import ProblemList from './ProblemList.vue'

const { findings } = defineProps<{ findings: readonly Finding[] }>()

const project = useProject()
const library = useLibrary()
const causes = computed(() => (project.game ? groupByCause(project.game, findings) : []))
const unfolded = reactive(new Set<string>())

const keyOf = ({ title, severity }: Cause): string => `${severity} ${title}`

function toggle(cause: Cause): void {
  if (!unfolded.delete(keyOf(cause))) unfolded.add(keyOf(cause))
}
</script>

<template>
  <UiLongList v-slot="{ shown }" :items="causes" aria-label="Causes">
    <li v-for="cause in shown" :key="keyOf(cause)">
      <div class="cause row">
        <button
          type="button"
          class="row grow"
          :aria-expanded="unfolded.has(keyOf(cause))"
          @click="toggle(cause)"
        >
          <SeverityIcon :severity="cause.severity" />
          <strong class="truncate">{{ cause.title }}</strong>
          <span class="count muted">{{
            cause.presets.length > 0 ? countOf(cause.presets.length, 'preset') : 'the project'
          }}</span>
        </button>
        <UiBadge v-if="cause.expected">Expected</UiBadge>
        <UiButton
          v-if="cause.presets.length > 0"
          class="muted"
          variant="ghost"
          small
          @click="library.selection = cause.presets"
          >Select</UiButton
        >
      </div>
      <ProblemList v-if="unfolded.has(keyOf(cause))" class="findings" :findings="cause.findings" />
    </li>
  </UiLongList>
</template>

<style scoped>
.cause {
  padding-right: var(--space-1);
  border-radius: var(--radius);
}
.cause:hover {
  background: var(--hover);
}
.cause > .grow {
  padding: 5px var(--space-2);
  border-radius: var(--radius);
}
.count {
  flex: none;
}
.findings {
  padding-left: var(--space-5);
}
</style>
