<script setup lang="ts">
import { X } from '@lucide/vue'
import { ref, watch } from 'vue'
import { openDialogs } from './dialogs'
import SeverityIcon from './SeverityIcon.vue'
import { dismissToast, toasts, type Toast } from './toasts'
import UiButton from './UiButton.vue'
import UiIconButton from './UiIconButton.vue'

// A toast from before a dialog would cover its buttons, while one that the dialog raises must be seen.
const isBehindDialog = ref(false)
watch(
  () => openDialogs.length,
  (count, before) => count > before && (isBehindDialog.value = true),
)
watch(toasts, (shown, before) => {
  if (shown.some((toast) => !before.includes(toast))) isBehindDialog.value = false
})

function act(toast: Toast): unknown {
  dismissToast(toast)
  return toast.action?.run()
}
</script>

<template>
  <section class="toasts" :class="{ behind: isBehindDialog }" aria-label="Notifications" aria-live="polite">
    <div v-for="toast in toasts" :key="toast.message" class="toast row">
      <SeverityIcon :severity="toast.tone" :size="16" />
      <p class="message">{{ toast.message }}</p>
      <UiButton v-if="toast.action" small @click="act(toast)">{{ toast.action.label }}</UiButton>
      <UiIconButton :icon="X" label="Dismiss notification" small @click="dismissToast(toast)" />
    </div>
  </section>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: var(--layer-popup);
  bottom: calc(38px + var(--bottom-panel-height, 0px));
  left: var(--space-3);
  display: grid;
  gap: var(--space-2);
  justify-items: start;
  max-width: 360px;
  pointer-events: none;
}
.toasts.behind {
  z-index: calc(var(--layer-dialog) - 1);
}
.toast {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  border: 1px solid var(--border-strong);
  border-radius: 8px;
  background: var(--raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  pointer-events: auto;
}
.message {
  min-width: 0;
}
</style>
