<script setup lang="ts">
import { Check, ChevronRight } from '@lucide/vue'
import {
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui'
import type { MenuAction, MenuItem } from './types'

defineProps<{ items: readonly MenuItem[] }>()
defineEmits<{ choose: [action: MenuAction] }>()
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <DropdownMenuSeparator v-if="item === 'separator'" class="popup-separator" />
    <DropdownMenuSub v-else-if="'items' in item">
      <DropdownMenuSubTrigger class="popup-item">
        <span class="symbol" />
        <span class="grow">{{ item.label }}</span>
        <ChevronRight :size="14" class="muted" />
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal>
        <DropdownMenuSubContent class="popup" :side-offset="4" :collision-padding="8">
          <MenuItems :items="item.items" @choose="$emit('choose', $event)" />
        </DropdownMenuSubContent>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <DropdownMenuItem
      v-else
      class="popup-item"
      :disabled="item.disabled"
      v-bind="item.checked === undefined ? {} : { role: 'menuitemcheckbox', 'aria-checked': item.checked }"
      @select="$emit('choose', item)"
    >
      <span class="symbol muted"
        ><component :is="item.checked ? Check : item.icon" v-if="item.checked || item.icon" :size="14"
      /></span>
      <span class="grow truncate">{{ item.label }}</span>
      <kbd v-if="item.shortcut" aria-hidden="true">{{ item.shortcut }}</kbd>
    </DropdownMenuItem>
  </template>
</template>

<style scoped>
.symbol {
  display: grid;
  flex: none;
  width: 14px;
}
kbd {
  margin-left: var(--space-4);
}
</style>
