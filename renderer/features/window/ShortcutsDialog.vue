<script setup lang="ts">
import { describeShortcut } from '../../app/shortcuts'
import { useCommands } from '../../stores/commands'
import UiDialog from '../../ui/UiDialog.vue'

const IN_LIBRARY = [
  { title: 'Extend the selection in the library', shortcut: 'Shift+Down' },
  { title: 'Select all the listed presets', shortcut: 'Mod+A' },
  { title: 'Delete the selected presets', shortcut: 'Delete' },
]

const shortcuts = [...useCommands().all.filter(({ shortcut }) => shortcut), ...IN_LIBRARY]
</script>

<template>
  <UiDialog title="Keyboard shortcuts" size="large">
    <dl tabindex="0">
      <div v-for="{ title, shortcut } in shortcuts" :key="title" class="row">
        <dt class="grow">{{ title.replace(/…$/, '') }}</dt>
        <dd>
          <kbd>{{ describeShortcut(shortcut) }}</kbd>
        </dd>
      </div>
    </dl>
  </UiDialog>
</template>

<style scoped>
dl {
  columns: 2;
  column-gap: var(--space-6);
}
.row {
  padding: 5px 0;
  border-bottom: 1px solid var(--border);
  break-inside: avoid;
}
</style>
