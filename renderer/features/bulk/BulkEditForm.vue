<script setup lang="ts">
import { cardModel } from '#shared/diff/card'
import type { BulkEdit } from '#shared/operations/bulk/edit-schema'
import { editableFields, valueChoices } from '#shared/operations/bulk/fields'
import { computed, ref, watch, watchEffect } from 'vue'
import { useProject } from '../../stores/project'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import ValueField from './ValueField.vue'

const FILES = [
  { value: 'payload', label: 'Payloads' },
  { value: 'card', label: 'Cards' },
] as const
const ACTIONS = [
  { value: 'set', label: 'Set', hint: 'Write a value, and add the field where it is missing' },
  { value: 'replace', label: 'Replace', hint: 'Change one value into another' },
  { value: 'remove', label: 'Remove', hint: 'Remove what is there, and the references to it' },
] as const

/** Absent until there is a path. */
const edit = defineModel<BulkEdit>()

const project = useProject()
const file = ref<BulkEdit['file']>('payload')
const action = ref<BulkEdit['action']>('set')
const path = ref('')
const old = ref('')
const value = ref('')

const model = computed(() => (file.value === 'card' ? cardModel() : project.game))
const fields = computed(() => (model.value ? editableFields(model.value) : []))
const field = computed(() => fields.value.find((known) => known.value === path.value)?.value)
const choices = computed(() => (model.value && field.value ? valueChoices(model.value, field.value) : []))

watch(file, () => (path.value = ''))
watch(field, () => (old.value = value.value = ''))
watchEffect(() => {
  const entered = {
    file: file.value,
    action: action.value,
    path: path.value.trim(),
    old: old.value,
    value: value.value,
  }
  // An empty box counts as not filled in. To set empty text, the user types "".
  const isComplete =
    entered.path &&
    (entered.action === 'remove' || entered.value) &&
    (entered.action !== 'replace' || entered.old)
  edit.value = isComplete ? entered : undefined
})
</script>

<template>
  <div class="fields">
    <slot />
    <UiField label="Edit their"><UiSegmented v-model="file" :options="FILES" /></UiField>
  </div>
  <div class="fields">
    <UiField label="Field" class="grow">
      <UiCombobox
        :model-value="field"
        :options="fields"
        placeholder="Choose a field…"
        @update:model-value="path = $event ?? ''"
      />
    </UiField>
    <UiField label="Path" class="grow">
      <UiInput v-model="path" class="mono" placeholder="/list/*/field, or JSONPath" spellcheck="false" />
    </UiField>
  </div>
  <div class="fields">
    <UiField label="Action"><UiSegmented v-model="action" :options="ACTIONS" /></UiField>
    <!-- What is to be replaced is often an id that the catalog no longer has, so it is typed. -->
    <ValueField v-if="action === 'replace'" v-model="old" label="Old value" :choices="[]" />
    <ValueField v-if="action !== 'remove'" v-model="value" label="New value" :choices />
  </div>
</template>

<style scoped>
.fields {
  display: flex;
  gap: var(--space-3);
}
</style>
