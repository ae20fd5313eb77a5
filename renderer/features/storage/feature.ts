import { History, Save, SaveAll } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { watch } from 'vue'
import { onEvent } from '../../host/api'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLibrary } from '../../stores/library'
import { syncWithDisk } from '../../stores/saving'
import { toast } from '../../ui/toasts'
import { guardClosing } from './closing'
import { keepDrafts } from './drafts'

export default defineFeature(() => {
  const documents = useDocuments()
  const library = useLibrary()
  const hasEdits = (): boolean => documents.current?.isDirty === true

  function rereadDisk(): Promise<unknown> {
    return Promise.all([library.refresh([]), sync([...documents.all.keys()])])
  }

  function sync(names: readonly string[], isOwnWrite = false): Promise<unknown> {
    const open = [...documents.all.values()].filter(({ name }) => names.includes(name))
    return Promise.all(open.map((preset) => syncWithDisk(preset, { isOwnWrite })))
  }

  keepDrafts()
  guardClosing()
  onEvent('presetsChanged', ({ names }) => sync(names))
  library.onOwnWrite((names) => sync(names, true))
  // Some network drives report no changes.
  useEventListener('focus', rereadDisk)
  onEvent('servicesStopped', ({ isRepeated }) => {
    const happened = isRepeated
      ? 'keeps stopping, and starts again with your next action'
      : 'stopped and was restarted'
    toast(`The background process ${happened}. Your unsaved edits are kept.`, { tone: 'warning' })
    return isRepeated || Promise.all([rereadDisk(), library.refresh()])
  })
  watch(
    () => library.byName,
    (listed) => {
      for (const { name, isDirty } of documents.all.values())
        if (!isDirty && !listed.has(name)) documents.forget(name)
    },
  )

  return {
    commands: [
      {
        id: 'save',
        title: 'Save',
        icon: Save,
        shortcut: 'Mod+S',
        menu: 'file',
        group: 30,
        enabled: hasEdits,
        run: () => documents.current && documents.save(documents.current),
      },
      {
        id: 'save.all',
        title: 'Save all',
        icon: SaveAll,
        shortcut: 'Mod+Shift+S',
        menu: 'file',
        group: 31,
        enabled: () => documents.unsaved.length > 0,
        run: () => documents.saveAll(),
      },
      {
        id: 'revert',
        title: 'Discard unsaved edits',
        icon: History,
        menu: 'file',
        group: 32,
        enabled: hasEdits,
        run: () => documents.current && documents.revert(documents.current),
      },
    ],
  }
})
