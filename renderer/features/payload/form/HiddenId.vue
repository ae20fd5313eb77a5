<script setup lang="ts">
// A generated id means nothing to the user, so its control shows only on request or when it has a finding.

import { Eye } from '@lucide/vue'
import { nextTick, ref, watchEffect } from 'vue'
import UiButton from '../../../ui/UiButton.vue'

const { isAtFault } = defineProps<{ isAtFault: boolean; pointer: string }>()

const isShown = ref(false)
watchEffect(() => (isShown.value ||= isAtFault))

async function show({ currentTarget }: Event): Promise<void> {
  const holder = (currentTarget as HTMLElement).parentElement
  isShown.value = true
  await nextTick()
  holder?.querySelector('input')?.focus()
}
</script>

<template>
  <slot v-if="isShown" />
  <UiButton
    v-else
    small
    variant="ghost"
    class="muted"
    :icon="Eye"
    :data-path="pointer"
    data-tooltip="Show the id"
    @click="show"
  >
    Set automatically
  </UiButton>
</template>
