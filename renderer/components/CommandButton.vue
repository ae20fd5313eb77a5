<script setup lang="ts">
import { computed } from 'vue'
import { useCommands } from '../stores/commands'
import { describeShortcut } from '../ui/shortcuts'
import UiButton from '../ui/UiButton.vue'
import UiIconButton from '../ui/UiIconButton.vue'

const { id, label } = defineProps<{ id: string; label?: string; tooltip?: string; iconOnly?: boolean }>()

const commands = useCommands()
const command = computed(() => commands.find(id))
const text = computed(
  () => label ?? command.value?.shortTitle ?? command.value?.title.replace(/…$/, '') ?? '',
)
const shortcut = computed(() => describeShortcut(command.value?.shortcut))
</script>

<template>
  <UiIconButton
    v-if="command?.icon && iconOnly"
    :icon="command.icon"
    :label="text"
    :tooltip
    :shortcut
    :disabled="!commands.isEnabled(command)"
    @click="commands.run(id)"
  />
  <UiButton
    v-else-if="command"
    :icon="command.icon"
    :data-tooltip="shortcut"
    :busy="command.busy?.()"
    :disabled="!commands.isEnabled(command)"
    @click="commands.run(id)"
  >
    {{ text }}
  </UiButton>
</template>
