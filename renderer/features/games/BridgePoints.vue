<script setup lang="ts">
import { describePoints, type BridgeTestReport } from '#shared/operations/games/bridge-test'
import { describeAddress } from '#shared/operations/games/running-game'
import SeverityIcon from '../../ui/SeverityIcon.vue'
import UiNotice from '../../ui/UiNotice.vue'

const TONES = { pass: 'success', fail: 'error', skip: 'neutral' } as const

defineProps<{ report: BridgeTestReport }>()
</script>

<template>
  <UiNotice :tone="report.passed ? 'success' : 'danger'">
    {{ report.game }}, {{ describeAddress(report) }}: {{ describePoints(report.points) }}.
  </UiNotice>
  <ul aria-label="Points of the protocol" tabindex="0">
    <li v-for="{ id, title, status, detail } in report.points" :key="id" class="row">
      <SeverityIcon :severity="TONES[status]" />
      <div class="grow">
        {{ title }}
        <p v-if="detail" class="muted small">{{ status === 'skip' ? 'Skipped. ' : '' }}{{ detail }}</p>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  overflow-y: auto;
}
li {
  align-items: flex-start;
  padding: 2px 0;
}
svg {
  margin-top: 2px;
}
</style>
