<script setup lang="ts">
defineProps<{ words: string | undefined; keys?: string | undefined }>()
</script>

<template>
  <Teleport to="body">
    <div class="carry-hint small" :class="{ 'visually-hidden': !words }" role="status">
      {{ words }} <span v-if="words && keys" class="muted">{{ keys }}</span>
    </div>
  </Teleport>
</template>

<style scoped>
.carry-hint {
  position: fixed;
  z-index: var(--layer-popup);
  bottom: 36px;
  left: 50%;
  display: grid;
  padding: 6px var(--space-3);
  translate: -50%;
  border: 1px solid var(--border-strong);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
  text-align: center;
  pointer-events: none;
}
</style>
