<script setup lang="ts">
import type { Field } from '#shared/views/field'
import { switchVariant } from '#shared/views/field-edits'
import { computed } from 'vue'
import UiSelect from '../../../ui/UiSelect.vue'
import { useEditing } from '../editing/editing'

const { field } = defineProps<{ field: Field }>()
const { preset, payload, perform } = useEditing()

const options = computed(() => field.variants.map(({ title }, value) => ({ value, label: title })))
const chosen = computed({
  get: () => field.variants.findIndex((variant) => variant === field.variant),
  set(index) {
    const variant = field.variants[index]
    if (variant) perform(switchVariant(payload.value, field, variant))
  },
})
</script>

<template>
  <UiSelect
    v-model="chosen"
    :options
    :aria-label="`Kind of ${field.title}`"
    :disabled="preset.isLocked"
    class="variant"
  />
</template>

<style scoped>
.variant {
  flex: none;
  width: 120px;
}
</style>
