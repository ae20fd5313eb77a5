<script setup lang="ts">
import { useDialog } from './dialogs'
import type { Question } from './types'
import UiButton from './UiButton.vue'
import UiDialog from './UiDialog.vue'

const { answers } = defineProps<Question<string>>()
const { close } = useDialog<string>()
const suggested = answers.at(-1)?.variant === 'danger' ? undefined : answers.at(-1)
</script>

<template>
  <UiDialog :title :description="message" :size="answers.length > 2 || details ? 'medium' : 'small'">
    <ul v-if="details?.length" tabindex="0" aria-label="Details">
      <li v-for="(detail, index) in details" :key="index">{{ detail }}</li>
    </ul>
    <template #footer>
      <UiButton :autofocus="!suggested" @click="close()">Cancel</UiButton>
      <UiButton
        v-for="answer in answers"
        :key="answer.value"
        :variant="answer.variant"
        :autofocus="answer === suggested"
        @click="close(answer.value)"
      >
        {{ answer.label }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
ul {
  max-height: 220px;
  padding: var(--space-2) var(--space-3);
  overflow-y: auto;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--bg);
  line-height: 1.8;
  overflow-wrap: anywhere;
}
</style>
