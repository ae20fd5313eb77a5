import { fromPointer, type Path } from '#shared/json/pointer'
import { tableAt } from '#shared/payload/catalog-ids'
import type { Payload } from '#shared/payload/payload'
import {
  ArrowUpFromLine,
  CircleHelp,
  FileInput,
  FileOutput,
  RefreshCw,
  Swords,
  TextCursorInput,
  WandSparkles,
} from '@lucide/vue'
import type { Component } from 'vue'
import { useDocuments } from '../../stores/documents'
import { defineFeature } from '../../stores/features'
import { useLayout } from '../../stores/layout'
import { useLibrary } from '../../stores/library'
import { useProject } from '../../stores/project'
import { openDialog } from '../../ui/dialogs'

/** The catalog id that a finding is about, and its table. */
function idAt(payload: Payload, path: Path): { table: string; id: string } | undefined {
  const match = payload.at(path)
  const isKey = tableAt(payload.game, path, true) !== undefined && typeof match?.step === 'string'
  const table = tableAt(payload.game, path, isKey)
  return match && table !== undefined
    ? { table, id: isKey ? String(match.step) : payload.textOf(match) }
    : undefined
}

export default defineFeature(() => {
  const documents = useDocuments()
  const library = useLibrary()

  /** These dialogs work on the files, so unsaved edits are settled first. */
  async function onDisk(
    load: () => Promise<{ default: Component }>,
    props: { name?: string; [other: string]: unknown } = {},
  ): Promise<void> {
    if (await documents.saveOrDiscard(props.name === undefined ? undefined : [props.name]))
      await openDialog(load, props)
  }
  const migrate = (name?: string): Promise<void> => onDisk(() => import('./MigrateDialog.vue'), { name })
  const answerQuestions = (): Promise<void> => onDisk(() => import('./QuestionsDialog.vue'))
  const updateSchema = (): Promise<void> => onDisk(() => import('./SchemaUpdateDialog.vue'))
  const renameId = (unknown?: { table: string; id: string }): Promise<void> =>
    onDisk(() => import('./RenameIdDialog.vue'), { game: useProject().game, unknown })

  return {
    commands: [
      {
        id: 'project.fromSaves',
        title: "New project from your game's saves…",
        icon: WandSparkles,
        menu: 'file',
        group: 2,
        place: 'welcome',
        async run() {
          const created = await openDialog<{ folder: string; file?: string }>(
            () => import('./FromSavesDialog.vue'),
          )
          if (!created) return
          const project = useProject()
          const previous = project.root
          await documents.openProject(created.folder)
          if (project.root === previous) return
          // The first preset opens on the sheet that the wizard showed.
          if (project.game?.settings.views.tabs.length) useLayout().tab = 'view:0'
          await openDialog(() => import('../capture/CaptureDialog.vue'), { file: created.file })
        },
      },
      {
        id: 'sheet',
        title: 'Set up the character sheet…',
        icon: Swords,
        menu: 'file',
        group: 72,
        run: () => onDisk(() => import('./SheetDialog.vue')),
      },
      {
        id: 'schema.update',
        title: 'Update the schema from a save…',
        icon: RefreshCw,
        menu: 'file',
        group: 71,
        run: updateSchema,
      },
      {
        id: 'questions',
        title: 'Answer questions about identity…',
        icon: CircleHelp,
        run: answerQuestions,
      },
      {
        id: 'catalog.import',
        title: 'Import into the catalog…',
        icon: FileInput,
        menu: 'file',
        group: 72,
        run: () => onDisk(() => import('./CatalogImportDialog.vue')),
      },
      {
        id: 'catalog.rename',
        title: 'Rename a catalog id…',
        icon: TextCursorInput,
        menu: 'file',
        group: 72,
        enabled: () => Boolean(useProject().game?.catalog.tableNames.length),
        run: () => renameId(),
      },
      {
        id: 'migrate',
        title: 'Migrate older presets…',
        icon: ArrowUpFromLine,
        menu: 'file',
        group: 73,
        run: () => migrate(),
      },
      {
        id: 'export',
        title: 'Export as a save or a pack…',
        icon: FileOutput,
        menu: 'preset',
        group: 55,
        enabled: () => library.selection.length > 0,
        async run() {
          const names = [...library.selection]
          if (await documents.saveOrDiscard(names))
            await openDialog(() => import('./ExportDialog.vue'), { names })
        },
      },
    ],
    findingActions({ code, path }, preset) {
      const unknown =
        code === 'unknown-catalog-id' && preset.payload && idAt(preset.payload, fromPointer(path))
      if (unknown) return [{ title: 'It was renamed…', run: () => renameId(unknown) }]
      if (code === 'outdated-version' && !preset.isLocked)
        return [{ title: 'Migrate…', run: () => migrate(preset.name) }]
      if (code === 'undecided-identity') return [{ title: 'Answer…', run: answerQuestions }]
      return code === 'unknown-field' ? [{ title: 'Update the schema…', run: updateSchema }] : []
    },
  }
})
