<script setup lang="ts">
import { computed, provide, useId } from 'vue'
import { FIELD } from './field'

const { hint, error } = defineProps<{ label: string; hint?: string; error?: string }>()

const id = useId()
const attributes = computed(() => ({
  id,
  'aria-labelledby': `${id}-label`,
  'aria-describedby': error || hint ? `${id}-note` : undefined,
  'aria-invalid': error ? true : undefined,
}))
provide(FIELD, attributes)
</script>

<template>
  <div class="ui-field">
    <label :id="`${id}-label`" :for="id" class="small">{{ label }}</label>
    <slot v-bind="attributes" />
    <p v-if="error || hint" :id="`${id}-note`" class="small" :class="error ? 'error' : 'muted'">
      {{ error || hint }}
    </p>
  </div>
</template>

<style scoped>
.ui-field {
  display: flex;
  flex-direction: column;
  gap: 5px;
  min-width: 0;
}
label {
  font-weight: 500;
}
.error {
  color: var(--danger);
}
</style>
