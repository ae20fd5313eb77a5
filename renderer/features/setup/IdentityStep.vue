<script setup lang="ts">
import { listOf } from '#shared/base/wording'
import type { FromSavesOptions, ProjectProposal } from '#shared/setup/from-saves'
import { CHOICES, type Answers } from '#shared/setup/questions/question'
import { stripRuleLabel } from '#shared/strip/report'
import { computed } from 'vue'
import QuestionList from '../../components/QuestionList.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiSegmented from '../../ui/UiSegmented.vue'

const RULE_CHOICES = [
  { value: 'always', label: 'Strip', hint: 'At every capture' },
  { value: 'never', label: 'Keep', hint: 'No rule' },
  { value: 'optional', label: 'Ask', hint: 'A tick box at capture' },
] as const
const RULE_FOR_ANSWER = { strip: 'always', ask: 'optional', keep: 'never' } as const
const ENCODED_CHOICES = [
  { value: 'remove', label: 'Remove the field' },
  { value: 'allow', label: 'Keep it, with the identity' },
] as const

const { proposal } = defineProps<{ proposal: ProjectProposal }>()
const rules = defineModel<NonNullable<FromSavesOptions['rules']>>('rules', { required: true })
const encoded = defineModel<NonNullable<FromSavesOptions['encoded']>>('encoded', { required: true })

const sure = computed(() => proposal.strip.filter(({ question }) => question === undefined))
const answers = computed<Answers>({
  get: () =>
    Object.fromEntries(
      proposal.questions.flatMap(({ id }) =>
        CHOICES.filter((choice) => RULE_FOR_ANSWER[choice] === rules.value[id]).map((choice) => [id, choice]),
      ),
    ),
  set(given) {
    for (const [id, choice] of Object.entries(given)) rules.value[id] = RULE_FOR_ANSWER[choice]
  },
})

const facts = computed(() => {
  const { form, saveVersion, tabs } = proposal
  return {
    'File form': listOf(form) || 'Plain JSON',
    'Save version': saveVersion ?? 'None found',
    Tabs: listOf(tabs) || 'The form only',
  }
})
</script>

<template>
  <dl class="facts">
    <div v-for="(fact, title) in facts" :key="title">
      <dt class="section-title">{{ title }}</dt>
      <dd>{{ fact }}</dd>
    </div>
  </dl>
  <UiNotice v-for="path in proposal.encoded" :key="path" :tone="encoded[path] ? 'info' : 'warning'">
    <code>{{ path }}</code> has identity inside encoded data, where it cannot be replaced safely. Choose what
    a capture does with it.
    <template #actions
      ><UiSegmented v-model="encoded[path]" :options="ENCODED_CHOICES" :label="path"
    /></template>
  </UiNotice>
  <UiNotice v-for="note in proposal.notes" :key="note" tone="warning">{{ note }}</UiNotice>
  <section v-if="proposal.questions.length > 0">
    <h3 class="section-title">Identity or game data?</h3>
    <QuestionList v-model="answers" :questions="proposal.questions" />
  </section>
  <table v-if="sure.length > 0" class="table">
    <thead>
      <tr>
        <th>Identity and clock times</th>
        <th>Why</th>
        <th>At capture</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="rule in sure" :key="rule.id">
        <td class="field">
          {{ stripRuleLabel(rule) }}<br /><code class="muted">{{ listOf(rule.paths, 'and', 2) }}</code>
        </td>
        <td class="muted">{{ rule.reason }}</td>
        <td>
          <UiSegmented v-model="rules[rule.id]" :options="RULE_CHOICES" :label="stripRuleLabel(rule)" />
        </td>
      </tr>
    </tbody>
  </table>
  <UiNotice v-else-if="proposal.strip.length === 0" tone="warning"
    >No identity or clock time was recognised. Look for any before you share presets.</UiNotice
  >
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: auto auto 1fr;
  gap: var(--space-5);
  padding: var(--space-3);
  border-radius: var(--radius);
  background: var(--sunken);
}
.field {
  width: 44%;
  overflow-wrap: anywhere;
}
</style>
