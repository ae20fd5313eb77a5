<script setup lang="ts">
import type { Availability } from '#shared/formats/preset/availability'
import UiBadge from '../../ui/UiBadge.vue'
import { AVAILABILITY_LOOKS } from './availability'

defineProps<{ availability: Availability }>()
</script>

<template>
  <UiBadge
    :tone="AVAILABILITY_LOOKS[availability].tone"
    :data-tooltip="AVAILABILITY_LOOKS[availability].hint"
  >
    {{ AVAILABILITY_LOOKS[availability].label }}
  </UiBadge>
</template>
