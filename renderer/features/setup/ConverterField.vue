<script setup lang="ts">
import { computed } from 'vue'
import { api } from '../../host/api'
import { openDialog } from '../../ui/dialogs'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import UiSelect from '../../ui/UiSelect.vue'
import { useRequest } from '../../ui/use-request'

/** `isWanted` shows the field to a user who has no converters yet. */
defineProps<{ isWanted: boolean }>()
const emit = defineEmits<{ redefined: [] }>()
const converter = defineModel<string>({ required: true })

const { result: programs } = useRequest(() => api.readPrograms())
const names = computed(() => Object.keys(programs.value?.converters ?? {}))
const options = computed(() => [
  { value: '', label: 'None' },
  ...names.value.map((name) => ({ value: name, label: name })),
])

async function define(): Promise<void> {
  const known = names.value
  await openDialog(() => import('../window/PreferencesDialog.vue'))
  programs.value = await api.readPrograms()
  const added = names.value.find((name) => !known.includes(name))
  converter.value = added ?? (names.value.includes(converter.value) ? converter.value : '')
  emit('redefined')
}
</script>

<template>
  <UiField
    v-if="isWanted || names.length > 0"
    label="Converter"
    hint="Your own program that decodes and encodes the saves."
  >
    <div class="row">
      <UiSelect v-model="converter" class="grow" :options />
      <UiButton @click="define">Define…</UiButton>
    </div>
  </UiField>
</template>
