<script setup lang="ts">
import { Star } from '@lucide/vue'
import { useOpenPreset } from '../../stores/open-preset'
import UiBadge from '../../ui/UiBadge.vue'
import { isDefaultPreset } from './actions'

const preset = useOpenPreset()
</script>

<template>
  <UiBadge
    v-if="isDefaultPreset(preset.name)"
    tone="accent"
    :icon="Star"
    data-tooltip="A build without a menu starts with this preset"
    >Default</UiBadge
  >
</template>
