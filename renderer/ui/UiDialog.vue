<script setup lang="ts">
import { X } from '@lucide/vue'
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui'
import { useTemplateRef } from 'vue'
import { useDialog } from './dialogs'
import UiIconButton from './UiIconButton.vue'

const {
  size = 'medium',
  busy,
  bare,
} = defineProps<{
  title: string
  description?: string
  size?: 'small' | 'medium' | 'large' | 'full'
  /** Work is under way, so the dialog cannot be dismissed. */
  busy?: boolean
  /** No header or padding, and a click outside dismisses it. */
  bare?: boolean
}>()
/** `submit` comes from Enter in a field, or from a button of type `submit`. */
defineEmits<{ submit: [] }>()

const dialog = useDialog()
const form = useTemplateRef('form')

function dismiss(): void {
  if (!busy) dialog.close()
}

function focusFirst(event: Event): void {
  const first =
    form.value?.querySelector<HTMLElement>('[autofocus]:enabled') ??
    form.value?.querySelector<HTMLElement>('input:enabled:not([type=radio]:not(:checked)), textarea, select')
  event.preventDefault()
  ;(first ?? form.value)?.focus()
  if (first instanceof HTMLInputElement) first.select()
}
</script>

<template>
  <DialogRoot open @update:open="dismiss">
    <DialogPortal>
      <DialogOverlay class="ui-dialog-backdrop" :class="{ bare }">
        <DialogContent
          class="ui-dialog"
          :class="`size-${size}`"
          v-bind="description ? {} : { 'aria-describedby': undefined }"
          @open-auto-focus="focusFirst"
          @interact-outside="bare || $event.preventDefault()"
        >
          <form ref="form" tabindex="-1" novalidate @submit.prevent="$emit('submit')">
            <div class="ui-dialog-header" :class="{ 'visually-hidden': bare }">
              <div class="grow">
                <DialogTitle class="clamp">{{ title }}</DialogTitle>
                <DialogDescription v-if="description" class="muted">{{ description }}</DialogDescription>
              </div>
              <UiIconButton v-if="!bare" :icon="X" label="Dismiss" :disabled="busy" @click="dismiss" />
            </div>
            <div class="ui-dialog-body stack"><slot /></div>
            <div v-if="$slots.footer" class="ui-dialog-footer row"><slot name="footer" /></div>
          </form>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.ui-dialog-backdrop {
  position: fixed;
  z-index: var(--layer-dialog);
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: var(--space-5);
  background: var(--backdrop);
}
/* A question leaves the dialog that it is about in view. Anything larger takes its place. */
.ui-dialog-backdrop:has(~ .ui-dialog-backdrop > .ui-dialog:not(.size-small)) {
  opacity: 0;
}
.ui-dialog-backdrop.bare {
  align-items: flex-start;
  padding-top: 12vh;
}
.ui-dialog {
  display: flex;
  width: 600px;
  max-width: 100%;
  max-height: 100%;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-large);
  outline: none;
  background: var(--surface);
  box-shadow: var(--shadow);
}
.ui-dialog.size-small {
  width: 440px;
}
.ui-dialog.size-large {
  width: 860px;
}
.ui-dialog.size-full {
  width: 1280px;
  height: 860px;
}
.ui-dialog > form {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  outline: none;
}
.ui-dialog-header {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-3) var(--space-3) var(--space-2) 20px;
  overflow-wrap: anywhere;
}
.ui-dialog-header h2 {
  padding-top: 3px;
  font-size: var(--text-large);
}
.ui-dialog-body {
  flex: 1 1 auto;
  min-height: 0;
  padding: var(--space-1) 20px 20px;
  overflow-y: auto;
}
.bare .ui-dialog-body {
  padding: 0;
}
.ui-dialog-footer {
  justify-content: flex-end;
  padding: var(--space-3) 20px;
  border-top: 1px solid var(--border);
}
</style>
