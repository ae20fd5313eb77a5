<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import { CHOICES, type Answers, type Choice, type Question } from '#shared/setup/questions/question'
import { computed } from 'vue'
import UiSegmented from '../ui/UiSegmented.vue'

const { choices = CHOICES } = defineProps<{ questions: readonly Question[]; choices?: readonly Choice[] }>()
const answers = defineModel<Answers>({ required: true })

const WORDS: Record<Choice, { label: string; hint: string }> = {
  strip: { label: 'Strip', hint: 'From every preset and every capture' },
  keep: { label: 'Keep', hint: 'It is game data' },
  ask: { label: 'Ask', hint: 'A tick box at each capture' },
}
const options = computed(() => choices.map((value) => ({ value, ...WORDS[value] })))
</script>

<template>
  <ul class="questions" aria-label="Questions">
    <li v-for="{ id, label, sample, evidence, paths } in questions" :key="id" class="row">
      <div class="grow">
        <strong :data-tooltip="listOf(paths)">{{ label }}</strong>
        <code v-if="sample !== undefined">{{ sample }}</code>
        <p class="muted small">
          {{ evidence }}
          <template v-if="paths.length > 1">In {{ paths.length }} places.</template>
        </p>
      </div>
      <UiSegmented
        :model-value="answers[id]"
        :options
        :label
        @update:model-value="$event && (answers = { ...answers, [id]: $event })"
      />
    </li>
  </ul>
</template>

<style scoped>
.questions {
  flex: none;
}
li {
  gap: var(--space-4);
  padding: var(--space-2) 0;
  overflow-wrap: anywhere;
}
li + li {
  border-top: 1px solid var(--border);
}
strong {
  margin-right: var(--space-2);
}
</style>
