<script setup lang="ts">
import type { Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import { useId } from 'vue'
import ChangeLines from './ChangeLines.vue'

const MAX_REASONS = 3

defineProps<{ decision: Decision; titles: Record<Side, string>; caption?: string }>()
const choice = defineModel<Side>()

const name = useId()
</script>

<template>
  <div
    class="conflict"
    :class="{ 'one-sided': decision.ours.length === 0 }"
    role="radiogroup"
    :aria-label="decision.theirs[0]?.message"
  >
    <label v-for="(title, side) in titles" :key="side" :class="{ chosen: choice === side }">
      <input v-model="choice" type="radio" :name :value="side" />
      <span class="grow">
        <strong>{{ title }}</strong>
        <ChangeLines :changes="decision[side]" />
      </span>
    </label>
    <p v-if="caption || decision.reasons" class="reasons small">
      {{ caption }}
      {{ decision.reasons && `These cannot both stay. ${decision.reasons.slice(0, MAX_REASONS).join(' ')}` }}
    </p>
  </div>
</template>

<style scoped>
.conflict {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.one-sided {
  grid-template-columns: max-content 1fr;
}
.reasons {
  grid-column: 1 / -1;
  grid-row: 1;
  overflow-wrap: anywhere;
}
label {
  display: flex;
  align-items: flex-start;
  gap: var(--space-2);
  padding: var(--space-2);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  cursor: pointer;
}
label.chosen {
  border-color: var(--accent-text);
  background: var(--accent-soft);
}
input {
  margin: 3px 0 0;
  accent-color: var(--accent);
}
</style>
