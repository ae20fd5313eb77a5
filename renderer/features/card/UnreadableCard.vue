<script setup lang="ts">
import { computed } from 'vue'
import CommandButton from '../../components/CommandButton.vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiButton from '../../ui/UiButton.vue'
import UiField from '../../ui/UiField.vue'
import UiNotice from '../../ui/UiNotice.vue'
import UiTextarea from '../../ui/UiTextarea.vue'

const isRepairing = defineModel<boolean>({ required: true })
const preset = useOpenPreset()
const failure = computed(() => preset.content.card.value.failure)

function type(cardText: string): void {
  isRepairing.value = true
  preset.replace({ ...preset.texts, cardText }, 'Edit card', 'cardText')
}
</script>

<template>
  <div class="unreadable-card stack">
    <UiNotice v-if="failure" tone="danger">
      <strong>The card cannot be read.</strong> {{ failure.message }}
      <template #actions><CommandButton id="history" label="Earlier versions" small /></template>
    </UiNotice>
    <UiNotice v-else tone="success">
      The card can be read again.
      <template #actions><UiButton small @click="isRepairing = false">Show the form</UiButton></template>
    </UiNotice>
    <UiField label="Text of the card">
      <UiTextarea
        class="mono"
        rows="16"
        spellcheck="false"
        :model-value="preset.cardText"
        :readonly="failure?.code === 'unsupported-version'"
        @update:model-value="type"
      />
    </UiField>
  </div>
</template>

<style scoped>
.unreadable-card {
  max-width: 820px;
  padding: var(--space-4);
}
</style>
