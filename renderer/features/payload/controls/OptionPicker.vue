<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Option } from '#shared/views/options'
import UiCombobox from '../../../ui/UiCombobox.vue'
import OptionLine from './OptionLine.vue'

/** `options` is called only while the list is open, since there may be thousands. */
const { options } = defineProps<{ options: () => Option[] }>()
const emit = defineEmits<{ pick: [option: Option] }>()

const isOpen = ref(false)
const listed = computed(() =>
  isOpen.value
    ? options().map((value) => ({ value, label: value.label, hint: value.look?.facts.join(' · ') }))
    : [],
)
</script>

<template>
  <UiCombobox
    v-model:open="isOpen"
    :options="listed"
    :model-value="null"
    @update:model-value="$event && emit('pick', $event)"
  >
    <template #trigger><slot /></template>
    <template #option="{ option }"><OptionLine v-if="option.value" :option="option.value" /></template>
  </UiCombobox>
</template>
