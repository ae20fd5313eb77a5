<script setup lang="ts">
import { capitalize, countOf } from '#shared/base/wording'
import { fromPointer } from '#shared/json/pointer'
import { describeMissing, type RoundTripDifference } from '#shared/operations/verify/expectations'
import type { VerifyResult } from '#shared/operations/verify/report'
import { computed, ref } from 'vue'
import { useDocuments } from '../../stores/documents'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiBadge from '../../ui/UiBadge.vue'
import UiButton from '../../ui/UiButton.vue'

const TONES = { passed: 'success', failed: 'error', skipped: 'neutral' } as const
const BASELINE_TONES = { new: 'danger', known: undefined, fixed: 'success' } as const
const FIRST_DIFFERENCES = 8

const { result } = defineProps<{ result: VerifyResult; disabled: boolean }>()
const emit = defineEmits<{ expect: []; go: [] }>()

const documents = useDocuments()
const showsAll = ref(false)
const shown = computed(() => {
  const unexpectedFirst = [...result.differences].sort((a, b) => Number(!!a.expected) - Number(!!b.expected))
  return showsAll.value ? unexpectedFirst : unexpectedFirst.slice(0, FIRST_DIFFERENCES)
})

/** The path of something added leads into the game's save, and not into the preset. */
async function go({ kind, path }: RoundTripDifference): Promise<void> {
  const preset = await documents.open(result.name)
  if (kind === 'changed' || kind === 'removed') preset?.reveal(fromPointer(path))
  emit('go')
}
</script>

<template>
  <li class="result">
    <div class="heading row">
      <SeverityIcon :severity="TONES[result.status]" />
      <strong class="truncate">{{ documents.titleOf(result.name) }}</strong>
      <UiBadge v-if="result.baseline" :tone="BASELINE_TONES[result.baseline]">{{
        capitalize(result.baseline)
      }}</UiBadge>
      <span class="grow muted small">{{ result.status }}{{ result.build ? ` on ${result.build}` : '' }}</span>
      <UiButton
        v-if="result.status === 'failed' && !result.error"
        small
        :disabled
        data-tooltip="For a fixture: write this outcome into its card as the expected one"
        @click="emit('expect')"
      >
        Expect this
      </UiButton>
    </div>
    <ul class="reasons">
      <li v-if="result.error">{{ result.error.message }}</li>
      <li v-for="(difference, index) in shown" :key="index" :class="{ muted: difference.expected }">
        <button type="button" :disabled @click="go(difference)">{{ difference.message }}</button>
        <UiBadge v-if="difference.expected" class="expected">Expected</UiBadge>
        <UiBadge v-else-if="result.baseline === 'new' && difference.baseline === 'known'" class="expected"
          >Known</UiBadge
        >
      </li>
      <li v-if="shown.length < result.differences.length">
        <button type="button" class="more" @click="showsAll = true">
          Show {{ countOf(result.differences.length - shown.length, 'more difference') }}
        </button>
      </li>
      <li v-for="(expectation, index) in result.missing" :key="`missing ${index}`">
        {{ describeMissing(expectation) }}
      </li>
    </ul>
  </li>
</template>

<style scoped>
.result {
  padding: var(--space-1) var(--space-1) var(--space-1) 0;
}
.result + .result {
  border-top: 1px solid var(--border);
}
.heading {
  min-height: 26px;
}
.reasons {
  margin-left: 22px;
  overflow-wrap: anywhere;
}
.reasons li {
  padding-bottom: var(--space-1);
}
.reasons button:enabled:hover {
  text-decoration: underline;
}
.expected {
  margin-left: var(--space-2);
}
.more {
  color: var(--accent-text);
}
</style>
