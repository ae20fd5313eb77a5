<script setup lang="ts">
import { BadgeCheck, BadgeX } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { api, onEvent } from '../../host/api'
import { useOpenPreset } from '../../stores/open-preset'
import UiBadge from '../../ui/UiBadge.vue'

const preset = useOpenPreset()
const runs = ref(0)
onEvent('presetVerified', ({ name }) => name === preset.name && runs.value++)

const latest = computedAsync(async () => {
  void runs.value
  const { payloadText } = preset.saved.value
  return { payloadText, verdict: await api.readVerdict({ name: preset.name }).catch(() => null) }
})
/** It is about the payload on disk, so it goes with the first unsaved edit. */
const verdict = computed(() =>
  latest.value?.verdict && latest.value.payloadText === preset.payloadText ? latest.value.verdict : undefined,
)
</script>

<template>
  <UiBadge v-if="verdict?.failedOn !== undefined" tone="danger" :icon="BadgeX">
    Failed on {{ verdict.failedOn
    }}{{ verdict.passedOn === undefined ? '' : `, last passed on ${verdict.passedOn}` }}
  </UiBadge>
  <UiBadge
    v-else-if="verdict"
    tone="success"
    :icon="BadgeCheck"
    data-tooltip="This build loaded the payload and saved it unchanged"
  >
    Verified on {{ verdict.passedOn }}
  </UiBadge>
</template>
