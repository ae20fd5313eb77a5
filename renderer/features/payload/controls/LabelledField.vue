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
      <span class="muted small truncate" :data-tooltip="field.help || undefined" aria-hidden="true">{{
        label ?? field.title
      }}</span>
      <FindingMark :findings="marks.within(field.path)" can-put-back />
    </div>
    <ValueControl :field :label />
  </div>
</template>

<style scoped>
.labelled-field {
  min-width: 0;
}
.caption {
  gap: var(--space-1);
  margin-bottom: 2px;
}
</style>
