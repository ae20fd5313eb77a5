<script setup lang="ts">
import type { Finding } from '#shared/findings/finding'
import FindingMark from './FindingMark.vue'

defineProps<{ title: string; note?: string; findings?: readonly Finding[] }>()
</script>

<template>
  <section class="widget-frame" :aria-label="title || undefined">
    <div v-if="title || $slots.actions" class="heading row">
      <h3 v-if="title" class="section-title">{{ title }}</h3>
      <FindingMark v-if="findings" :findings />
      <span class="note grow muted small">
        <span>{{ note }}</span>
      </span>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.widget-frame {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  min-width: 0;
}
.heading {
  flex: none;
  min-height: 28px;
  contain: inline-size;
}
/* Cut short, a note would mislead. Without room for all of it, it wraps out of sight. */
.note {
  display: flex;
  flex-wrap: wrap;
  height: 1lh;
  overflow: hidden;
}
.note::before {
  content: '';
  width: 1px;
  height: 100%;
}
.note > span {
  flex: none;
}
h3 {
  white-space: nowrap;
}
</style>
