<script setup lang="ts">
import type { Choices, Decision } from '#shared/diff/merge/merge'
import type { Side } from '#shared/diff/merge/versions'
import { ref } from 'vue'
import UiButton from '../../ui/UiButton.vue'
import UiCheckbox from '../../ui/UiCheckbox.vue'
import UiShowMore from '../../ui/UiShowMore.vue'
import ChangeLines from './ChangeLines.vue'
import ConflictRow from './ConflictRow.vue'

const PAGE = 200

/** `all` names the buttons that give every decision to one side, and `each` the answers to a conflict. */
defineProps<{
  title: string
  decisions: readonly Decision[]
  all: Record<Side, string>
  each: Record<Side, string>
  captionOf?: (decision: Decision) => string
}>()
const choices = defineModel<Choices>({ required: true })

const limit = ref(PAGE)

function choose(decisions: readonly Decision[], side: Side | undefined): void {
  if (side) choices.value = { ...choices.value, ...Object.fromEntries(decisions.map(({ id }) => [id, side])) }
}
</script>

<template>
  <section class="decisions stack" :aria-label="title">
    <div class="row">
      <h3 class="grow section-title">{{ title }} ({{ decisions.length }})</h3>
      <UiButton
        v-for="(label, side) in all"
        :key="side"
        variant="ghost"
        small
        @click="choose(decisions, side)"
        >{{ label }}</UiButton
      >
    </div>
    <template v-for="decision in decisions.slice(0, limit)" :key="decision.id">
      <ConflictRow
        v-if="decision.conflict"
        :decision
        :titles="each"
        :caption="captionOf?.(decision)"
        :model-value="choices[decision.id]"
        @update:model-value="choose([decision], $event)"
      />
      <UiCheckbox
        v-else
        :hint="captionOf?.(decision)"
        :model-value="choices[decision.id] !== 'ours'"
        @update:model-value="choose([decision], $event ? 'theirs' : 'ours')"
      >
        <ChangeLines :changes="decision.theirs" />
      </UiCheckbox>
    </template>
    <UiShowMore v-model="limit" :total="decisions.length" :step="PAGE" />
  </section>
</template>

<style scoped>
.decisions {
  gap: var(--space-2);
}
</style>
