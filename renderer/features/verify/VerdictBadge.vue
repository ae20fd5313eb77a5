<script setup lang="ts">
import { unlessFailing } from '#shared/base/errors'
import { parseCard } from '#shared/formats/preset/card'
import { verifiedTerms } from '#shared/operations/verify/report'
import { BadgeCheck, BadgeX } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed } from 'vue'
import { api, onEvent } from '../../host/api'
import { useOpenPreset } from '../../stores/open-preset'
import UiBadge from '../../ui/UiBadge.vue'
import { useRequest } from '../../ui/use-request'

const preset = useOpenPreset()
const { result: latest, repeat } = useRequest(async () => {
  const { payloadText, cardText } = preset.saved.value
  const terms = verifiedTerms(unlessFailing(() => parseCard(cardText)))
  return { payloadText, terms, verdict: await api.readVerdict({ name: preset.name }) }
})

onEvent('presetVerified', ({ name }) => name === preset.name && repeat())
// The command line verifies and plays too, and the watcher does not look at this user's state.
useEventListener('focus', repeat)

/** The verdict is about what is on disk, so the first unsaved edit to the payload or the expectations hides it. */
const verdict = computed(() => {
  const { payloadText, terms, verdict } = latest.value ?? {}
  return payloadText === preset.payloadText && terms === verifiedTerms(preset.card) ? verdict : undefined
})
const outcome = computed(() => {
  const expected = preset.card?.expectedDifferences ?? []
  if (expected.some(({ kind }) => kind === 'rejected'))
    return 'This build refused the payload, as the card expects'
  return expected.length > 0
    ? 'This build changed the payload just as the card expects'
    : 'This build loaded the payload and saved it unchanged'
})
</script>

<template>
  <UiBadge v-if="verdict?.failedOn !== undefined" tone="danger" :icon="BadgeX">
    Failed on {{ verdict.failedOn
    }}{{ verdict.passedOn === undefined ? '' : `, last passed on ${verdict.passedOn}` }}
  </UiBadge>
  <UiBadge v-else-if="verdict" tone="success" :icon="BadgeCheck" :data-tooltip="outcome">
    Verified on {{ verdict.passedOn }}
  </UiBadge>
</template>
