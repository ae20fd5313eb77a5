<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { afterClosing } from './dialogs'
import MenuItems from './MenuItems.vue'
import type { MenuItem } from './types'

const { align = 'start' } = defineProps<{ items: readonly MenuItem[]; align?: 'start' | 'end' }>()
const isOpen = defineModel<boolean>('open', { default: false })
</script>

<template>
  <DropdownMenuRoot v-model:open="isOpen" :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="popup" :align :side-offset="4" :collision-padding="8">
        <MenuItems :items @choose="afterClosing($event.run)" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
