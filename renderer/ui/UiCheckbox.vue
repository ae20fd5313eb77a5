<script setup lang="ts">
defineOptions({ inheritAttrs: false })
defineProps<{ label?: string; hint?: string }>()
const isChecked = defineModel<boolean>({ default: false })
</script>

<template>
  <label class="ui-checkbox">
    <input v-model="isChecked" type="checkbox" v-bind="$attrs" />
    <span v-if="label || $slots.default" class="grow">
      <slot>{{ label }}</slot>
      <span v-if="hint" class="hint muted small">{{ hint }}</span>
    </span>
  </label>
</template>

<style scoped>
.ui-checkbox {
  display: inline-flex;
  align-items: flex-start;
  gap: var(--space-2);
  cursor: pointer;
}
input {
  flex: none;
  width: 15px;
  height: 15px;
  margin: 2px 0;
  accent-color: var(--accent);
  outline-offset: 1px;
}
input:disabled + span {
  color: var(--text-muted);
}
.hint {
  display: block;
}
</style>
