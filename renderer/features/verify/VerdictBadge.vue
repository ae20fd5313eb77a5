<script setup lang="ts">
import { BadgeCheck, BadgeX } from '@lucide/vue'
import { computed } from 'vue'
import { api, onEvent } from '../../host/api'
import { useOpenPreset } from '../../stores/open-preset'
import UiBadge from '../../ui/UiBadge.vue'
import { useRequest } from '../../ui/use-request'

const preset = useOpenPreset()
const { result: latest, repeat } = useRequest(async () => {
  const { payloadText } = preset.saved.value
  return { payloadText, verdict: await api.readVerdict({ name: preset.name }) }
})
onEvent('presetVerified', ({ name }) => name === preset.name && repeat())

/** The verdict is about the payload on disk, so the first unsaved edit hides it. */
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
