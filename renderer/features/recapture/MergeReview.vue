<script setup lang="ts">
import type { Choices } from '#shared/diff/merge/merge'
import type { CaptureReview } from '#shared/operations/capture/report'
import { computed } from 'vue'
import UiNotice from '../../ui/UiNotice.vue'
import DecisionList from './DecisionList.vue'

const MAX_KEPT_SHOWN = 100

const { review } = defineProps<{ review: CaptureReview }>()
const choices = defineModel<Choices>({ required: true })

const conflicts = computed(() => review.decisions.filter(({ conflict }) => conflict))
// A loss comes first, so that a long list cannot hide it.
const plain = computed(() => {
  const isLoss = ({ theirs }: CaptureReview['decisions'][number]): number =>
    Number(theirs.some(({ lost }) => lost))
  return review.decisions.filter(({ conflict }) => !conflict).sort((a, b) => isLoss(b) - isLoss(a))
})
</script>

<template>
  <UiNotice v-if="review.baseNote" :tone="review.base === 'none' ? 'warning' : 'info'">{{
    review.baseNote
  }}</UiNotice>
  <DecisionList
    v-if="conflicts.length > 0"
    v-model="choices"
    :title="review.base === 'none' ? 'Differences' : 'Changed by both you and the game'"
    :decisions="conflicts"
    :all="{ ours: 'Keep all mine', theirs: 'Take all from the game' }"
  />
  <DecisionList
    v-if="plain.length > 0"
    v-model="choices"
    title="Changed in the game"
    :decisions="plain"
    :all="{ ours: 'Reject all', theirs: 'Accept all' }"
  />
  <UiNotice v-if="review.decisions.length === 0" tone="success"
    >The game has nothing that this preset lacks.</UiNotice
  >
  <section v-if="review.kept.length > 0" class="kept stack" aria-label="Your edits that stay">
    <h3 class="section-title">Your edits that stay ({{ review.kept.length }})</h3>
    <ul>
      <li v-for="({ message }, index) in review.kept.slice(0, MAX_KEPT_SHOWN)" :key="index">{{ message }}</li>
      <li v-if="review.kept.length > MAX_KEPT_SHOWN" class="muted">
        and {{ review.kept.length - MAX_KEPT_SHOWN }} more
      </li>
    </ul>
  </section>
</template>

<style scoped>
.kept {
  gap: var(--space-2);
  margin-top: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
