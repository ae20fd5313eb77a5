<script setup lang="ts">
import { FileWarning } from '@lucide/vue'
import CommandButton from '../../components/CommandButton.vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiButton from '../../ui/UiButton.vue'
import UiEmpty from '../../ui/UiEmpty.vue'

const preset = useOpenPreset()
</script>

<template>
  <UiEmpty :icon="FileWarning" title="The payload cannot be read">
    {{ preset.syntaxFailure?.message }} Its text is kept exactly as it is.
    <template #actions>
      <UiButton variant="primary" @click="preset.reveal([])">Show the text</UiButton>
      <CommandButton v-if="preset.history.nextUndo" id="undo" />
      <CommandButton id="history" label="Earlier versions" />
    </template>
  </UiEmpty>
</template>
