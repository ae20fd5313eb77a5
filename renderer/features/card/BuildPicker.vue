<script setup lang="ts">
import { computed } from 'vue'
import UiSegmented from '../../ui/UiSegmented.vue'
import UiSelect from '../../ui/UiSelect.vue'
import { useAudiences } from './audience'

defineProps<{ label?: string }>()
const value = defineModel<string>({ required: true })
const audiences = useAudiences()

/** A remembered build may be gone. */
const shown = computed({
  get: () =>
    (audiences.options.find((option) => option.value === value.value) ?? audiences.options[0])?.value,
  set: (chosen = '') => (value.value = chosen),
})
</script>

<template>
  <UiSelect
    v-if="audiences.builds.length > 0"
    v-model="shown"
    :options="audiences.options"
    :aria-label="label"
  />
  <UiSegmented v-else v-model="shown" :options="audiences.options" :label />
</template>
