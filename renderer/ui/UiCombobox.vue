<script setup lang="ts" generic="Value">
import { ChevronsUpDown } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed } from 'vue'
import { useField } from './field'
import type { Option } from './types'
import UiSearchList from './UiSearchList.vue'

defineOptions({ inheritAttrs: false })
const { options, placeholder = 'Choose…' } = defineProps<{
  options: readonly Option<Value>[]
  placeholder?: string
}>()
const value = defineModel<Value>()

const field = useField()
const isOpen = defineModel<boolean>('open', { default: false })
// A value that is not among the options is shown as it is.
const shown = computed(
  () => options.find((option) => option.value === value.value)?.label ?? String(value.value ?? ''),
)

function pick(option: Option<Value>): void {
  isOpen.value = false
  value.value = option.value
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger as-child>
      <slot name="trigger">
        <button
          type="button"
          role="combobox"
          class="control row"
          v-bind="{ ...field, ...$attrs }"
          @keydown.down.prevent="isOpen = true"
        >
          <span class="grow truncate" :class="{ muted: !shown }">{{ shown || placeholder }}</span>
          <ChevronsUpDown :size="14" class="muted" />
        </button>
      </slot>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="popup ui-combobox-popup" align="start" :side-offset="4" :collision-padding="8">
        <UiSearchList :options label="Search" @pick="pick">
          <template v-if="$slots.option" #default="{ option }"><slot name="option" :option /></template>
        </UiSearchList>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.popup.ui-combobox-popup {
  display: flex;
  flex-direction: column;
  width: max(300px, var(--reka-popper-anchor-width));
  max-height: min(340px, var(--reka-popper-available-height));
  padding: 0;
}
</style>
