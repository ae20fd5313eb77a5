<script setup lang="ts">
import type { Field } from '#shared/views/field'
import { useEditing } from '../editing/editing'
import FindingMark from './FindingMark.vue'
import ValueControl from './ValueControl.vue'

defineProps<{ field: Field; label?: string }>()
const { marks } = useEditing()
</script>

<template>
  <div class="labelled-field">
    <div class="caption row">
      <span class="label muted small" :data-tooltip="field.help || undefined" aria-hidden="true">{{
        label ?? field.title
      }}</span>
      <FindingMark :findings="marks.within(field.path)" can-put-back />
    </div>
    <ValueControl :field :label />
  </div>
</template>

<style scoped>
.labelled-field {
  display: flex;
  flex-direction: column;
  min-width: 0;
}
.label {
  overflow-wrap: anywhere;
}
/* Grows, so that the controls of a row stay level where one label wraps. */
.caption {
  flex: 1;
  align-items: flex-end;
  gap: var(--space-1);
  margin-bottom: 2px;
}
</style>
