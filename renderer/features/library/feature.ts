import { CARD_FILE, presetFile } from '#shared/formats/preset/files'
import { ArrowDown, ArrowUp, Copy, FolderOpen, Pencil, Plus, Search, Star, Trash2 } from '@lucide/vue'
import { nextTick, watch } from 'vue'
import { api, IS_DESKTOP } from '../../host/api'
import { remembered } from '../../host/remembered'
import { defineFeature, type Command } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { useLibrary } from '../../stores/library'
import {
  createPreset,
  deletePresets,
  duplicatePreset,
  isDefaultPreset,
  makeDefault,
  moveBefore,
  renamePreset,
} from './actions'
import { useLibraryRows } from './rows'

export default defineFeature(() => {
  const library = useLibrary()
  const rows = useLibraryRows()

  const lastPreset = remembered<string>('lastPreset', '')
  watch(
    () => library.selection,
    ([name]) => name && (lastPreset.value = name),
  )
  watch(
    () => library.isLoaded,
    () => {
      const name = library.byName.has(lastPreset.value) ? lastPreset.value : library.names[0]
      if (name !== undefined && library.selection.length === 0) library.selection = [name]
    },
  )

  const selectedName = (): string => library.selection[0] ?? ''
  const onOne = (run: (name: string) => unknown): Pick<Command, 'menu' | 'enabled' | 'run'> => ({
    menu: 'preset',
    enabled: () => library.selection.length === 1,
    run: () => run(selectedName()),
  })

  function moveBy(step: 1 | -1): Pick<Command, 'menu' | 'enabled' | 'run'> {
    const peers = (): string[] => rows.peersOf(selectedName())
    const index = (): number => peers().indexOf(selectedName())
    return {
      ...onOne((name) => moveBefore(name, peers()[index() + (step === 1 ? 2 : -1)])),
      enabled: () =>
        library.selection.length === 1 && rows.canReorder && index() >= 0 && index() + step in peers(),
    }
  }

  async function focusSearch(): Promise<void> {
    useLayout().showsLibrary = true
    await nextTick()
    document.querySelector<HTMLInputElement>('#library-search')?.select()
  }

  const showInFolder: Command = {
    id: 'preset.showInFolder',
    title: 'Show in folder',
    icon: FolderOpen,
    group: 82,
    ...onOne((name) => api.showInFolder({ path: presetFile(name, CARD_FILE) })),
  }

  return {
    commands: [
      {
        id: 'preset.new',
        title: 'New preset…',
        icon: Plus,
        shortcut: 'Mod+N',
        menu: 'file',
        group: 20,
        run: createPreset,
      },
      {
        id: 'preset.duplicate',
        title: 'Duplicate…',
        icon: Copy,
        shortcut: 'Mod+D',
        group: 20,
        ...onOne(duplicatePreset),
      },
      {
        id: 'preset.rename',
        title: 'Rename…',
        icon: Pencil,
        shortcut: 'F2',
        group: 21,
        ...onOne(renamePreset),
      },
      {
        id: 'preset.makeDefault',
        title: 'Make it the default preset',
        icon: Star,
        group: 22,
        ...onOne(makeDefault),
        enabled: () => library.selection.length === 1 && !isDefaultPreset(selectedName()),
      },
      {
        id: 'preset.moveUp',
        title: 'Move up in the menu',
        icon: ArrowUp,
        shortcut: 'Alt+Up',
        group: 80,
        ...moveBy(-1),
      },
      {
        id: 'preset.moveDown',
        title: 'Move down in the menu',
        icon: ArrowDown,
        shortcut: 'Alt+Down',
        group: 81,
        ...moveBy(1),
      },
      ...(IS_DESKTOP ? [showInFolder] : []),
      {
        id: 'preset.delete',
        title: 'Delete…',
        icon: Trash2,
        menu: 'preset',
        group: 99,
        enabled: () => library.selection.length > 0,
        run: () => deletePresets(library.selection),
      },
      {
        id: 'library.search',
        title: 'Search the library',
        icon: Search,
        shortcut: 'Mod+L',
        menu: 'view',
        group: 11,
        run: focusSearch,
      },
    ],
  }
})
