<script setup lang="ts">
import type { Choice } from '#shared/operations/bulk/fields'
import UiCombobox from '../../ui/UiCombobox.vue'
import UiField from '../../ui/UiField.vue'
import UiInput from '../../ui/UiInput.vue'

defineProps<{ label: string; choices: readonly Choice[] }>()
const value = defineModel<string>({ required: true })
</script>

<template>
  <UiField :label class="grow">
    <UiCombobox
      v-if="choices.length > 0"
      :model-value="value || undefined"
      :options="choices"
      @update:model-value="value = $event ?? ''"
    />
    <UiInput v-else v-model="value" placeholder="A number, text or JSON" spellcheck="false" />
  </UiField>
</template>
