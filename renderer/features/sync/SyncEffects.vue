<script setup lang="ts">
import { countOf, listOf } from '#shared/base/wording'
import { hasFailures, type Finding } from '#shared/findings/finding'
import type { SyncResult } from '#shared/setup/sync/report'
import { computed, ref } from 'vue'
import { useDocuments } from '../../stores/documents'
import { useDialog } from '../../ui/dialogs'
import UiNotice from '../../ui/UiNotice.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import ProblemRow from '../problems/ProblemRow.vue'

/** Few enough to leave the changes themselves in sight. */
const FIRST_ROWS = 6
const ROWS_PER_PAGE = 50

const { result } = defineProps<{ result: SyncResult }>()

const { close } = useDialog()
const documents = useDocuments()
const shownRows = ref(FIRST_ROWS)
const presetsOf = (findings: Finding[]): string[] => [
  ...new Set(findings.flatMap(({ preset }) => preset || [])),
]
const titlesOf = (names: string[]): string => listOf(names.map((name) => documents.titleOf(name)))
const broken = computed(() => presetsOf(result.breaks.filter(({ severity }) => severity === 'error')))
const mended = computed(() => presetsOf(result.mends))
</script>

<template>
  <UiNotice :tone="hasFailures(result.breaks) ? 'error' : result.breaks.length > 0 ? 'warning' : 'success'">
    <strong v-if="broken.length > 0"
      >This would break {{ countOf(broken.length, 'preset') }}: {{ titlesOf(broken) }}.</strong
    >
    <strong v-else>No preset would break.</strong>
    <p v-if="result.breaks.length > 0">
      You can sync all the same, and mend the {{ countOf(result.breaks.length, 'new problem') }} afterwards.
    </p>
    <p v-if="mended.length > 0">
      {{ countOf(result.mends.length, 'present problem') }} would go away, in {{ titlesOf(mended) }}.
    </p>
  </UiNotice>
  <ul v-if="result.breaks.length > 0" aria-label="New problems">
    <ProblemRow
      v-for="(finding, index) in result.breaks.slice(0, shownRows)"
      :key="index"
      :finding
      @go="close()"
    />
  </ul>
  <UiShowMore v-model="shownRows" :total="result.breaks.length" :step="ROWS_PER_PAGE" />
</template>
