<script setup lang="ts">
/** Without a total, the bar only shows that work is going on. */
defineProps<{ label: string; done?: number; total?: number }>()
</script>

<template>
  <div
    class="ui-progress"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="total ? done : undefined"
    :aria-valuemax="total || undefined"
  >
    <div v-if="total" :style="{ scale: `${(done ?? 0) / total} 1` }" />
    <div v-else class="endless" />
  </div>
</template>

<style scoped>
.ui-progress {
  min-width: 80px;
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--border-strong);
}
.ui-progress > div {
  height: 100%;
  background: var(--accent-text);
  /* Not the width, which would lay the whole dialog out again for every frame. */
  transform-origin: left;
  transition: scale 0.15s;
}
.endless {
  width: 33%;
  animation: slide 1.2s ease-in-out infinite;
}
@keyframes slide {
  from {
    translate: -100%;
  }
  to {
    translate: 300%;
  }
}
</style>
