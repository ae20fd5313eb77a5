<script setup lang="ts">
import { computed } from 'vue'
import type { Finding } from '#shared/findings/finding'
import { worstOf } from '#shared/views/marks'
import SeverityIcon from '../../../ui/SeverityIcon.vue'

const { findings } = defineProps<{ findings: readonly Finding[] }>()

const severity = computed(() => worstOf(findings))
const summary = computed(() => {
  const { message } = findings.find((finding) => finding.severity === severity.value) ?? {}
  return findings.length > 1 ? `${message} And ${findings.length - 1} more.` : message
})
</script>

<template>
  <span v-if="severity" class="finding-mark" :data-tooltip="summary"><SeverityIcon :severity /></span>
</template>

<style scoped>
.finding-mark {
  display: inline-flex;
  flex: none;
}
</style>
