import { defineStore } from 'pinia'
import { computed } from 'vue'
import { describeShortcut } from '../ui/shortcuts'
import { toastError } from '../ui/toasts'
import type { MenuItem } from '../ui/types'
import { useFeatures, type Command, type MenuId } from './features'
import { useProject } from './project'

const groupOf = (command: Command): number => command.group ?? 50

export const useCommands = defineStore('commands', () => {
  const features = useFeatures()
  const project = useProject()

  const all = computed(() =>
    features.all
      .flatMap((feature) => feature.commands ?? [])
      .filter((command) => command.applies?.() ?? true)
      .sort((a, b) => groupOf(a) - groupOf(b)),
  )

  function find(id: string): Command | undefined {
    return all.value.find((command) => command.id === id)
  }

  function isEnabled(command: Command): boolean {
    const hasWhatItNeeds = project.game || command.worksWithoutProject || command.place === 'welcome'
    return Boolean(hasWhatItNeeds) && (command.enabled?.() ?? true) && !command.busy?.()
  }

  async function run(id: string): Promise<void> {
    const command = find(id)
    try {
      if (command && isEnabled(command)) await command.run()
    } catch (error) {
      toastError(error)
    }
  }

  function placedIn(place: Command['place']): Command[] {
    return all.value.filter((command) => command.place === place)
  }

  /** A menu's commands, split where a line belongs. */
  function groupsOf(menu: MenuId): Command[][] {
    const commands = all.value.filter((command) => command.menu === menu)
    const tensOf = (command: Command): number => Math.floor(groupOf(command) / 10)
    return [...new Set(commands.map(tensOf))].map((tens) =>
      commands.filter((command) => tensOf(command) === tens),
    )
  }

  function menuItems(menu: MenuId): MenuItem[] {
    const toItem = (command: Command): MenuItem => ({
      label: command.title,
      icon: command.icon,
      shortcut: describeShortcut(command.shortcut),
      disabled: !isEnabled(command),
      run: () => run(command.id),
    })
    return groupsOf(menu)
      .flatMap((group): MenuItem[] => ['separator', ...group.map(toItem)])
      .slice(1)
  }

  return { all, find, isEnabled, run, placedIn, groupsOf, menuItems }
})
