<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { PanelTop, UserRound } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '../../stores/commands'
import { useDocuments } from '../../stores/documents'
import { MENUS, useFeatures, type Command } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { useLibrary } from '../../stores/library'
import { afterClosing, useDialog } from '../../ui/dialogs'
import { describeShortcut } from '../../ui/shortcuts'
import type { Option } from '../../ui/types'
import UiDialog from '../../ui/UiDialog.vue'
import UiSearchList from '../../ui/UiSearchList.vue'

type Entry = Option<() => unknown> & { shortcut?: string }

const { close } = useDialog()
const commands = useCommands()
const documents = useDocuments()

const menuRank = ({ menu }: Command): number => (menu ? MENUS.indexOf(menu) : MENUS.length)

const entries = computed((): Entry[] => [
  ...commands.all
    .filter((command) => command.id !== 'palette' && commands.isEnabled(command))
    .sort((a, b) => menuRank(a) - menuRank(b))
    .map(({ id, title, icon, menu, shortcut }) => ({
      label: title,
      icon,
      hint: menu && capitalize(menu),
      shortcut,
      value: () => commands.run(id),
    })),
  ...(documents.current ? useFeatures().tabs : []).map(({ id, title, icon }) => ({
    label: title,
    icon: icon ?? PanelTop,
    hint: 'Tab',
    value: () => (useLayout().tab = id),
  })),
  ...useLibrary().names.map((name) => ({
    label: documents.titleOf(name),
    icon: UserRound,
    hint: name === documents.titleOf(name) ? 'Preset' : name,
    value: () => documents.open(name),
  })),
])

function pick(entry: Entry): void {
  close()
  afterClosing(entry.value)
}
</script>

<template>
  <UiDialog title="Command palette" bare>
    <UiSearchList class="palette" :options="entries" label="Type a command, a tab or a preset" @pick="pick">
      <template #default="{ option }">
        <span class="symbol muted"><component :is="option.icon" v-if="option.icon" :size="14" /></span>
        <span class="truncate">{{ option.label }}</span>
        <span class="grow truncate muted small">{{ option.hint }}</span>
        <kbd>{{ describeShortcut(option.shortcut) }}</kbd>
      </template>
    </UiSearchList>
  </UiDialog>
</template>

<style scoped>
.palette {
  max-height: 420px;
}
.symbol {
  display: grid;
  flex: none;
  width: 14px;
}
</style>
