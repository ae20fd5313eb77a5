<script setup lang="ts">
import { capitalize } from '#shared/base/wording'
import { ChevronDown, Search } from '@lucide/vue'
import { computed } from 'vue'
import CommandButton from '../components/CommandButton.vue'
import { useCommands } from '../stores/commands'
import { MENUS } from '../stores/features'
import { useProject } from '../stores/project'
import logo from '../ui/logo.svg'
import { describeShortcut } from '../ui/shortcuts'
import type { MenuItem } from '../ui/types'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'

const project = useProject()
const commands = useCommands()

// All the menus, since a browser has no menu bar.
const menu = computed((): MenuItem[] =>
  MENUS.map((id) => ({ label: capitalize(id), items: commands.menuItems(id) })),
)
</script>

<template>
  <header>
    <div class="row">
      <UiMenu :items="menu">
        <UiButton variant="ghost" class="project" :data-tooltip="project.root">
          <img :src="logo" alt="Menu of" width="18" height="18" />
          <strong class="truncate">{{ project.game?.settings.name }}</strong>
          <ChevronDown :size="14" class="muted" />
        </UiButton>
      </UiMenu>
    </div>
    <button type="button" class="palette control row muted" @click="commands.run('palette')">
      <Search :size="14" />
      <span class="grow truncate">Go to a preset or run a command</span>
      <kbd>{{ describeShortcut(commands.find('palette')?.shortcut) }}</kbd>
    </button>
    <div class="actions row">
      <CommandButton v-for="{ id } in commands.placedIn('toolbar')" :id :key="id" />
      <CommandButton id="cook" />
    </div>
  </header>
</template>

<style scoped>
header {
  display: grid;
  flex: none;
  grid-template-columns: 1fr minmax(120px, 340px) 1fr;
  align-items: center;
  gap: var(--space-3);
  height: 44px;
  padding: 0 var(--space-3) 0 var(--space-1);
  border-bottom: 1px solid var(--border);
  background: var(--surface);
}
.project {
  gap: var(--space-2);
  max-width: 260px;
}
.palette {
  border-color: var(--border);
}
.actions {
  justify-content: flex-end;
}
</style>
