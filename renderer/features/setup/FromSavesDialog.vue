<script setup lang="ts">
import { countOf, listOf } from '#shared/base/wording'
import type { FromSavesOptions } from '#shared/setup/infer/proposal'
import { stripRuleLabel } from '#shared/strip/report'
import { WandSparkles } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { api } from '../../host/api'
import { useDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import UiEmpty from '../../ui/UiEmpty.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiPathInput from '../../ui/UiPathInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import { useTask } from '../../ui/use-task'
import SaveFiles from './SaveFiles.vue'
import { usePreview } from './use-preview'

const RULE_CHOICES = [
  { value: 'always', label: 'Strip', hint: 'At every capture' },
  { value: 'optional', label: 'Ask', hint: 'A tick box at capture' },
  { value: 'never', label: 'Keep', hint: 'No rule' },
] as const
const ENCODED_CHOICES = [
  { value: 'remove', label: 'Remove the field' },
  { value: 'allow', label: 'Keep it as it is' },
] as const

const { close } = useDialog<{ folder: string; file?: string }>()
const creating = useTask()
const from = ref<string[]>([])
const [name, folder] = [ref(''), ref('')]
const choices = reactive<Required<Pick<FromSavesOptions, 'rules' | 'encoded'>>>({ rules: {}, encoded: {} })

const {
  result: proposal,
  failure,
  isCurrent,
} = usePreview(
  () => (from.value.length > 0 ? { from: from.value, folder: '.' } : undefined),
  api.createFromSaves,
)
watch(proposal, (found) => {
  const kept = new Map(Object.entries(choices.rules))
  const rules = found?.strip ?? []
  choices.rules = Object.fromEntries(
    rules.map(({ id, optional }) => [id, kept.get(id) ?? (optional ? 'optional' : 'always')]),
  )
  choices.encoded = {}
})

const facts = computed(() => {
  if (!proposal.value) return {}
  const { form, saveVersion, uniqueKeys, references, tabs } = proposal.value
  return {
    'File form': listOf(form) || 'Plain JSON',
    'Save version': saveVersion ?? 'None found',
    'Game rules': `${countOf(uniqueKeys.length, 'unique key')}, ${countOf(references.length, 'reference')}`,
    Views: listOf(tabs) || 'The form only',
  }
})
const canCreate = computed(() => isCurrent.value && folder.value.trim() !== '')

async function create(): Promise<void> {
  const options = { ...choices, from: from.value, name: name.value, folder: folder.value.trim() }
  const created = canCreate.value && (await creating.run(() => api.createFromSaves(options)))
  if (created) close({ folder: created.project, file: from.value[0] })
}
</script>

<template>
  <UiDialog
    title="New project from saves"
    description="The schema, strip rules, game rules and views are worked out from your saves, which are only read."
    size="large"
    :busy="creating.isBusy.value"
    @submit="create"
  >
    <SaveFiles v-model="from">Several different saves give a better schema than one.</SaveFiles>
    <div class="names">
      <UiField label="Game's name"><UiInput v-model="name" placeholder="As the folder is named" /></UiField>
      <UiField label="Project folder">
        <UiPathInput
          v-model="folder"
          kind="folder"
          title="Choose the project's folder"
          placeholder="A new or empty folder"
        />
      </UiField>
    </div>
    <UiNotice v-if="failure ?? creating.failure.value" tone="danger">{{
      (failure ?? creating.failure.value)?.message
    }}</UiNotice>
    <template v-if="proposal">
      <dl class="facts">
        <div v-for="(fact, title) in facts" :key="title">
          <dt class="section-title">{{ title }}</dt>
          <dd>{{ fact }}</dd>
        </div>
      </dl>
      <UiNotice
        v-for="path in proposal.encoded"
        :key="path"
        :tone="choices.encoded[path] ? 'info' : 'warning'"
      >
        <code>{{ path }}</code> has identity inside encoded data, where it cannot be replaced safely. Captures
        are refused until you choose.
        <template #actions
          ><UiSegmented v-model="choices.encoded[path]" :options="ENCODED_CHOICES" :label="path"
        /></template>
      </UiNotice>
      <UiNotice v-for="note in proposal.notes" :key="note" tone="warning">{{ note }}</UiNotice>
      <table v-if="proposal.strip.length > 0" class="table">
        <thead>
          <tr>
            <th>Identity and clock times</th>
            <th>Why</th>
            <th>At capture</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="rule in proposal.strip" :key="rule.id">
            <td class="field">
              {{ stripRuleLabel(rule) }}<br /><code class="muted">{{ listOf(rule.paths, 'and', 2) }}</code>
            </td>
            <td class="muted">{{ rule.reason }}</td>
            <td>
              <UiSegmented
                v-model="choices.rules[rule.id]"
                :options="RULE_CHOICES"
                :label="stripRuleLabel(rule)"
              />
            </td>
          </tr>
        </tbody>
      </table>
      <UiNotice v-else tone="warning"
        >No identity or clock time was recognised. Look for any before you share presets.</UiNotice
      >
    </template>
    <UiEmpty
      v-else-if="!failure"
      :icon="WandSparkles"
      :title="from.length > 0 ? 'Reading the saves…' : 'Add a save to begin'"
    >
      Any file that holds JSON will do, even compressed or in base64.
    </UiEmpty>
    <template #footer>
      <UiButton @click="close()">Cancel</UiButton>
      <UiButton type="submit" variant="primary" :busy="creating.isBusy.value" :disabled="!canCreate"
        >Create the project</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.names {
  display: grid;
  grid-template-columns: 1fr 2fr;
  gap: var(--space-4);
}
.facts {
  display: grid;
  grid-template-columns: auto auto auto 1fr;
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
