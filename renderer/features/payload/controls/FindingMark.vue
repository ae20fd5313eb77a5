<script setup lang="ts">
import { computed } from 'vue'
import type { Finding } from '#shared/findings/finding'
import { isDifference, worstOf } from '#shared/views/marks'
import { Undo2 } from '@lucide/vue'
import SeverityIcon from '../../../ui/SeverityIcon.vue'
import DifferenceDot from './DifferenceDot.vue'

/** `canPutBack` makes the mark of a single difference a button. */
const { findings, canPutBack } = defineProps<{ findings: readonly Finding[]; canPutBack?: boolean }>()

const summaryOf = (message: string | undefined, { length }: readonly Finding[]): string | undefined =>
  length > 1 ? `${message} And ${length - 1} more.` : message

const severity = computed(() => worstOf(findings))
const summary = computed(() => {
  const problems = findings.filter((finding) => !isDifference(finding))
  return summaryOf(problems.find((finding) => finding.severity === severity.value)?.message, problems)
})
const differences = computed(() => findings.filter(isDifference))
const only = computed(() => (canPutBack && differences.value.length === 1 ? differences.value[0] : undefined))
</script>

<template>
  <span v-if="findings.length > 0" class="finding-mark">
    <span v-if="severity" :data-tooltip="summary"><SeverityIcon :severity /></span>
    <button
      v-if="only"
      type="button"
      :aria-label="`Put back: ${only.message}`"
      :data-tooltip="`${only.message} Click to put it back.`"
      @click="only.putBack()"
    >
      <Undo2 :size="12" />
    </button>
    <DifferenceDot
      v-else-if="differences[0]"
      :data-tooltip="summaryOf(differences[0].message, differences)"
    />
  </span>
</template>

<style scoped>
.finding-mark,
.finding-mark > * {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: var(--space-1);
}
button {
  padding: 1px 4px;
  border-radius: 7px;
  background: var(--accent-soft);
  color: var(--accent-text);
}
</style>
