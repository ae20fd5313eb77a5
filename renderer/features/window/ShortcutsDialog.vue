<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { useCommands } from '../../stores/commands'
import { MENUS } from '../../stores/features'
import { describeShortcut } from '../../ui/shortcuts'
import UiDialog from '../../ui/UiDialog.vue'

const IN_LIBRARY = [
  { title: 'Extend the selection', shortcut: 'Shift+Down' },
  { title: 'Select all that are listed', shortcut: 'Mod+A' },
  { title: 'Delete the selected', shortcut: 'Delete' },
]

const commands = useCommands().all.filter(({ shortcut }) => shortcut)
const groups = [
  ...MENUS.map((menu) => ({
    heading: capitalize(menu),
    shortcuts: commands.filter((command) => command.menu === menu),
  })),
  { heading: 'In the library', shortcuts: [...commands.filter(({ menu }) => !menu), ...IN_LIBRARY] },
].filter(({ shortcuts }) => shortcuts.length > 0)
</script>

<template>
  <UiDialog title="Keyboard shortcuts" size="large">
    <div class="groups" tabindex="0">
      <section v-for="{ heading, shortcuts } in groups" :key="heading">
        <h3 class="section-title">{{ heading }}</h3>
        <dl>
          <div v-for="{ title, shortcut } in shortcuts" :key="title" class="row">
            <dt class="grow">{{ title.replace(/…$/, '') }}</dt>
            <dd>
              <kbd>{{ describeShortcut(shortcut) }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </UiDialog>
</template>

<style scoped>
.groups {
  columns: 3;
  column-gap: var(--space-5);
}
section {
  padding-top: var(--space-3);
  break-inside: avoid;
}
.row {
  padding: 5px 0;
  border-bottom: 1px solid var(--border);
}
</style>
