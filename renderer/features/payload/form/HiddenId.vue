<script setup lang="ts">
// An id that the editor makes is of no use to read, so its control shows only on request or once it is at fault.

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
