import {
  ArrowLeft,
  ArrowRight,
  Command,
  Keyboard,
  PanelLeft,
  PanelsTopLeft,
  Redo2,
  Settings2,
  SunMoon,
  Undo2,
} from '@lucide/vue'
import { watch } from 'vue'
import { api, IS_DESKTOP } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { defineFeature, useFeatures } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { openDialog } from '../../ui/dialogs'

/** What takes the focus in each pane, in the order that F6 visits them. */
const PANE_ENTRIES =
  '#preset-list, .preset-pane > * > * > [role=tab][aria-selected=true], #problems [aria-expanded]'

function focusNextPane(): void {
  const entries = [...document.querySelectorAll<HTMLElement>(PANE_ENTRIES)]
  const at = entries.findIndex((entry) => entry.closest('nav, section')?.contains(document.activeElement))
  entries[(at + 1) % entries.length]?.focus()
}

export default defineFeature(() => {
  const documents = useDocuments()
  const layout = useLayout()
  if (IS_DESKTOP) watch(() => layout.theme, api.setTheme, { immediate: true })
  const features = useFeatures()

  function stepTab(step: number): void {
    const { tabs } = features
    const index = tabs.findIndex(({ id }) => id === layout.tab)
    layout.tab = tabs.at((index + step) % tabs.length)?.id ?? layout.tab
  }

  const hasPreset = (): boolean => documents.current !== undefined
  const palette = {
    icon: Command,
    worksWithoutProject: true,
    run: () => openDialog(() => import('./CommandPalette.vue')),
  }
  const redo = {
    icon: Redo2,
    enabled: () => documents.current?.history.nextRedo !== undefined,
    run: () => documents.current?.redo(),
  }

  return {
    commands: [
      {
        id: 'undo',
        title: 'Undo',
        icon: Undo2,
        shortcut: 'Mod+Z',
        menu: 'edit',
        group: 0,
        enabled: () => documents.current?.history.nextUndo !== undefined,
        run: () => documents.current?.undo(),
      },
      {
        id: 'redo',
        title: 'Redo',
        shortcut: 'Mod+Shift+Z',
        otherShortcuts: ['Mod+Y'],
        menu: 'edit',
        group: 1,
        ...redo,
      },
      {
        id: 'palette',
        title: 'Command palette…',
        shortcut: 'Mod+K',
        otherShortcuts: ['Mod+Shift+P', 'Mod+P', 'F1'],
        menu: 'view',
        group: 10,
        ...palette,
      },
      {
        id: 'library.toggle',
        title: 'Show or hide the library',
        icon: PanelLeft,
        shortcut: 'Mod+B',
        menu: 'view',
        group: 20,
        run: () => (layout.showsLibrary = !layout.showsLibrary),
      },
      {
        id: 'pane.next',
        title: 'Focus the next pane',
        icon: PanelsTopLeft,
        shortcut: 'F6',
        menu: 'view',
        group: 30,
        run: focusNextPane,
      },
      {
        id: 'tab.next',
        title: 'Next tab',
        icon: ArrowRight,
        shortcut: 'Mod+PageDown',
        menu: 'view',
        group: 31,
        enabled: hasPreset,
        run: () => stepTab(1),
      },
      {
        id: 'tab.previous',
        title: 'Previous tab',
        icon: ArrowLeft,
        shortcut: 'Mod+PageUp',
        menu: 'view',
        group: 32,
        enabled: hasPreset,
        run: () => stepTab(-1),
      },
      {
        id: 'theme.toggle',
        title: 'Switch between dark and light',
        icon: SunMoon,
        menu: 'view',
        group: 80,
        worksWithoutProject: true,
        run: () => (layout.theme = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark'),
      },
      {
        id: 'preferences',
        title: 'Preferences…',
        icon: Settings2,
        shortcut: 'Mod+,',
        menu: 'file',
        group: 85,
        worksWithoutProject: true,
        run: () => openDialog(() => import('./PreferencesDialog.vue')),
      },
      {
        id: 'shortcuts',
        title: 'Keyboard shortcuts…',
        icon: Keyboard,
        menu: 'help',
        worksWithoutProject: true,
        run: () => openDialog(() => import('./ShortcutsDialog.vue')),
      },
    ],
  }
})
