<script setup lang="ts">
import { truncate } from '#shared/base/wording'
import type { Finding } from '#shared/findings/finding'
import { Wand } from '@lucide/vue'
import { computed } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useFeatures } from '../../stores/features'
import type { OpenPreset } from '../../stores/open-preset'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'
import { applyFix, goToFinding } from './actions'

/** With `preset`, the finding is one of the open preset's and offers its fixes. Without, it names its preset. */
const { finding, preset } = defineProps<{ finding: Finding; preset?: OpenPreset }>()
defineEmits<{ go: [] }>()

const documents = useDocuments()
const features = useFeatures()
const owner = computed(() => documents.titleOf(finding.preset) || 'Project')
const actions = computed(() =>
  preset ? features.all.flatMap((feature) => feature.findingActions?.(finding, preset) ?? []) : [],
)
</script>

<template>
  <li class="problem row">
    <button type="button" class="message grow" @click="($emit('go'), goToFinding(finding))">
      <SeverityIcon :severity="finding.severity" />
      <span
        ><strong v-if="!preset">{{ truncate(owner) }}: </strong>{{ finding.message }}</span
      >
    </button>
    <UiBadge v-if="finding.expected">Expected</UiBadge>
    <UiButton
      v-for="action in actions"
      :key="action.title"
      v-bind="action.isFix ? { icon: Wand } : { class: 'muted', variant: 'ghost' }"
      small
      @click="action.run"
      >{{ action.title }}</UiButton
    >
    <UiButton
      v-if="preset && finding.fix && !finding.expected && !preset.isLocked"
      :icon="Wand"
      small
      @click="applyFix(preset, finding)"
    >
      {{ finding.fix.title }}
    </UiButton>
  </li>
</template>

<style scoped>
.problem {
  padding-right: var(--space-1);
  border-radius: var(--radius);
}
.problem:hover {
  background: var(--hover);
}
.message {
  display: flex;
  gap: var(--space-2);
  padding: 5px var(--space-2);
  border-radius: var(--radius);
  overflow-wrap: anywhere;
}
.message svg {
  margin-top: 2px;
}
</style>
