<script setup lang="ts">
import type { Change } from '#shared/diff/change'
import type { Choices, Decision } from '#shared/diff/merge/merge'
import { computed } from 'vue'
import UiNotice from '../../ui/UiNotice.vue'
import DecisionList from './DecisionList.vue'
import type { ReviewWords } from './review-words'

const MAX_KEPT_SHOWN = 100

/** The one review of a merge, whichever two sides `words` name. */
const { review } = defineProps<{
  review: { decisions: Decision[]; kept: Change[] }
  words: ReviewWords
  /** Says whom a decision concerns, where several presets are reviewed at once. */
  captionOf?: (decision: Decision) => string
}>()
const choices = defineModel<Choices>({ required: true })

const conflicts = computed(() => review.decisions.filter(({ conflict }) => conflict))
// A loss comes first, so that a long list cannot hide it.
const plain = computed(() => {
  const isLoss = ({ theirs }: Decision): number => Number(theirs.some(({ lost }) => lost))
  return review.decisions.filter(({ conflict }) => !conflict).sort((a, b) => isLoss(b) - isLoss(a))
})
</script>

<template>
  <DecisionList
    v-if="conflicts.length > 0"
    v-model="choices"
    :title="words.conflicts"
    :decisions="conflicts"
    :all="words.chooseAll"
    :each="words.choose"
    :caption-of
  />
  <DecisionList
    v-if="plain.length > 0"
    v-model="choices"
    :title="words.theirs"
    :decisions="plain"
    :all="{ ours: 'Reject all', theirs: 'Accept all' }"
    :each="words.choose"
    :caption-of
  />
  <UiNotice v-if="review.decisions.length === 0" tone="success">{{ words.nothing }}</UiNotice>
  <section v-if="review.kept.length > 0" class="kept stack" :aria-label="words.kept">
    <h3 class="section-title">{{ words.kept }} ({{ review.kept.length }})</h3>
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
