import { StudioError, toFailure } from '#shared/base/errors'
import { countOf, listOf } from '#shared/base/wording'
import { parseFormat } from '#shared/formats/format'
import { CARD_FILE, PROJECT_FILE } from '#shared/formats/preset/files'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import { GameModel } from '#shared/formats/project/game-model'
import { heldIds, idPatch, type IdChange } from '#shared/payload/catalog-ids'
import { describePlace } from '#shared/payload/naming'
import type { Payload } from '#shared/payload/payload'
import { renameInCatalog, resolveRename } from '#shared/setup/rename-id/in-catalog'
import { isSameId, renameInCard, renameInSchema, renameInSettings } from '#shared/setup/rename-id/in-project'
import type { IdRename, RenameEffects, RenameIdOptions, RenameReport } from '#shared/setup/rename-id/report'
import { PresetFiles } from '../../library/preset-files'
import { listPresets } from '../../library/read'
import { planEdit } from '../../library/save'
import { transformPreset } from '../../library/transform'
import { readProject, type Project } from '../../project/project'
import { commitOrPreview, type FileChange } from '../../storage/commit'
import { readConfinedText } from '../../storage/files/confined'
import { textChanges } from '../../storage/text-change'

export interface RenamePlan extends RenameEffects {
  changes: readonly FileChange[]
  /** The catalog, the project file and the schema as they will be, by path. */
  texts: Record<string, string>
}

/** Renames a catalog id wherever it may change, as one change that `undoChange` takes back. */
export function renameId({ root }: Project, options: RenameIdOptions): Promise<RenameReport> {
  return commitOrPreview({ root }, options.dryRun, () => {
    const project = readProject(root)
    const { catalog, settings } = project.game
    const rename = resolveRename(project.game, options)
    const { changes, presets, mentions } = planRenames(
      project,
      readConfinedText(root, settings.catalog) ?? '',
      [rename],
    )
    if (!catalog.find(rename.table, rename.from) && presets.every(({ error }) => error))
      throw new StudioError('usage', `Neither the catalog nor any preset has "${rename.from}".`)
    const { table, from, to } = rename
    return { label: `Renamed ${from} to ${to}`, changes, report: { table, from, to, presets, mentions } }
  })
}

/** `project` and the texts need not be on disk yet: the plan writes them too. */
export function planRenames(
  project: Project,
  catalogText: string,
  renames: readonly IdRename[],
  schemaText = readConfinedText(project.root, project.game.settings.schema) ?? '{}',
): RenamePlan {
  const { game } = project
  const { catalog, schema } = game.settings
  const mentions: string[] = []
  const renameIn = (
    file: string,
    start: string,
    edit: (text: string, rename: IdRename) => { text: string; mentions: string[] },
  ): { file: string; text: string; changes: FileChange[] } => {
    const text = renames.reduce((before, rename) => {
      const edited = edit(before, rename)
      mentions.push(...edited.mentions)
      return edited.text
    }, start)
    return { file, text, changes: textChanges(project, file, text) }
  }
  const inCatalog = renameIn(catalog, catalogText, (text, one) => renameInCatalog(text, one, game.ignoreCase))
  const after = new GameModel({ ...game.definition, catalog: parseFormat(catalogSchema, inCatalog.text) })
  const files = [
    inCatalog,
    renameIn(PROJECT_FILE, project.settingsText, (text, one) => renameInSettings(after, text, one)),
    renameIn(schema, schemaText, (text, one) => renameInSchema(after, text, one)),
  ]
  const plans =
    renames.length > 0 ? listPresets(project).map(({ name }) => planPreset(project, name, renames)) : []
  return {
    mentions,
    texts: Object.fromEntries(files.map(({ file, text }) => [file, text])),
    presets: plans.flatMap(({ presets }) => presets),
    changes: [...files, ...plans].flatMap(({ changes }) => changes),
  }
}

function planPreset(
  project: Project,
  name: string,
  renames: readonly IdRename[],
): Pick<RenamePlan, 'presets' | 'changes'> {
  try {
    let counts: { held: number; places: string[] } | undefined
    const { status, edit } = transformPreset(project, name, (payload) => {
      const held = oldIdsIn(payload, renames)
      const patch = idPatch(payload, held)
      counts ??= { held: held.length, places: patch.map(({ path }) => describePlace(payload, path)) }
      return patch.length > 0 ? payload.edit(patch).payload : payload
    })
    const { held = 0, places = [] } = counts ?? {}
    const changed = places.length
    const card = new PresetFiles(project, name).parse(CARD_FILE, (text) => text)
    const cardText = renames.reduce(
      (text, rename) => renameInCard(project.game, text, rename, status === 'changed'),
      card,
    )
    const { changes } = planEdit(project, { ...edit, name, cardText })
    const words = [
      status === 'skipped' && held > 0 && `Keeps the old id in ${countOf(held, 'place')}, and still cooks.`,
      status === 'changed' &&
        (changed > 0 ? `${listOf([...new Set(places)], 'and', 3)}.` : 'Its merge base.'),
      changed < held &&
        `Has both ids in one list, so ${countOf(held - changed, 'place')} must be settled by hand.`,
      cardText !== card && 'Its menu card.',
    ].filter((sentence) => sentence !== false)
    const outcome = { name, status: status === 'unchanged' && changes.length > 0 ? 'changed' : status }
    return { changes, presets: words.length > 0 ? [{ ...outcome, changes: words }] : [] }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    // The redirect covers it once it can be read again.
    return { changes: [], presets: [{ name, status: 'failed', error: toFailure(error), changes: [] }] }
  }
}

function oldIdsIn(payload: Payload, renames: readonly IdRename[]): IdChange[] {
  return heldIds(payload, (table) => renames.some((rename) => rename.table === table)).flatMap((held) => {
    const id = payload.textOf(held.match)
    const rename = renames.find(({ table, from }) => table === held.table && isSameId(payload.game, id, from))
    return rename && rename.to !== id ? [{ ...held, to: rename.to }] : []
  })
}
