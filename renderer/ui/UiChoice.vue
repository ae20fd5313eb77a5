<script setup lang="ts">
/** One of a list of things to choose from, with room for a picture and a second line. */
defineProps<{ group: string; title: string; detail?: string; checked: boolean; disabled?: boolean }>()
defineEmits<{ choose: [] }>()
</script>

<template>
  <label class="choice row" :class="{ checked, disabled }">
    <input type="radio" :name="group" :checked :disabled @change="$emit('choose')" />
    <slot name="picture" />
    <span class="grow">
      <strong class="line truncate">{{ title }}</strong>
      <span v-if="detail" class="line muted small">{{ detail }}</span>
    </span>
    <slot />
  </label>
</template>

<style scoped>
.choice {
  flex: none;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
  cursor: pointer;
}
.checked {
  border-color: var(--accent-text);
  background: var(--accent-soft);
}
.disabled {
  cursor: default;
}
input {
  margin: 0;
  accent-color: var(--accent);
}
.line {
  display: block;
  overflow-wrap: anywhere;
}
</style>
