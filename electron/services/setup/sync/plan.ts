import { inFile } from '#shared/base/errors'
import type { Description } from '#shared/bridge/description'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { GameModel } from '#shared/formats/project/game-model'
import { detectLayout, layOut, STANDARD_LAYOUT } from '#shared/json/layout'
import { hasChanges, type ImportRename } from '#shared/setup/catalog-import'
import { adoptSchema } from '#shared/setup/sync/adopt-schema'
import type { SchemaDifference, SyncOptions, SyncResult } from '#shared/setup/sync/report'
import { schemaDifferences } from '#shared/setup/sync/schema-differences'
import { isDeepStrictEqual } from 'node:util'
import { projectWith, readProject, type Project } from '../../project/project'
import type { FileChange } from '../../storage/commit'
import { readConfinedText } from '../../storage/files/confined'
import { sha256 } from '../../storage/files/hash'
import { bindNewTables } from '../catalog/bind'
import { renamesIn, withRenames } from '../catalog/import-renames'
import { planRenames } from '../catalog/rename'
import { mergeTables, NEW_CATALOG } from '../catalog/tables'
import { typicalPresets } from '../samples'

interface Comparison extends Pick<SyncResult, 'differs' | 'schema' | 'tables' | 'renames'> {
  before: Project
  /** The new text of the files that differ. */
  texts: Record<string, string>
}

export interface SyncPlan {
  report: Omit<SyncResult, 'game' | 'build' | 'written' | 'breaks' | 'mends'>
  before: Project
  after: Project
  changes: readonly FileChange[]
}

const OTHER_DIFFERENCE: SchemaDifference = {
  kind: 'changed',
  path: '',
  message: 'The schema has the same fields and limits, but differs in its arrangement or in rarer keywords.',
}

/** Compares the project on disk with a game's description. It reads no preset. */
export function compare(root: string, description: Description, rename?: SyncOptions['rename']): Comparison {
  const before = readProject(root)
  const { text: schemaText, schema } = compareSchema(before, description.schema)
  const { text: catalogText, tables, renames } = compareCatalog(before, description.catalog, rename)
  const { settings } = before.game
  const texts = {
    ...(schemaText !== undefined && { [settings.schema]: schemaText }),
    ...(catalogText !== undefined && { [settings.catalog]: catalogText }),
  }
  return { before, texts, differs: Object.keys(texts).length > 0, schema, tables, renames }
}

export function planSync(root: string, description: Description, rename: SyncOptions['rename']): SyncPlan {
  const { before, texts, ...found } = compare(root, description, rename)
  const digest = sha256(Buffer.from(JSON.stringify(texts)))
  if (!found.differs) {
    const report = { ...found, digest, bindings: [], presets: [], mentions: [], notes: [] }
    return { report, before, after: before, changes: [] }
  }
  const { catalog, settings } = before.game
  const catalogText = texts[settings.catalog] ?? readConfinedText(root, settings.catalog)
  // A table that the project has had is bound, or left unbound, as the team wants it.
  const { settingsText, bindings, notes } = bindNewTables(
    projectWith(root, before.settingsText, texts),
    catalog,
    found.tables.flatMap(({ table }) => (catalog.has(table) ? [] : table)),
    () => typicalPresets(before).map(({ payloadText }) => payloadText),
  )
  const applied = found.renames.filter(({ isApplied }) => isApplied)
  const bound = projectWith(root, settingsText, texts)
  const plan = planRenames(bound, catalogText ?? NEW_CATALOG, applied, texts[settings.schema])
  return {
    report: { ...found, digest, bindings, presets: plan.presets, mentions: plan.mentions, notes },
    before,
    after: projectWith(root, plan.texts[PROJECT_FILE] ?? settingsText, plan.texts),
    changes: plan.changes.filter(({ file }) => catalogText !== undefined || file !== settings.catalog),
  }
}

function compareSchema(
  { root, game, settingsText }: Project,
  described: Description['schema'],
): { text?: string; schema: SchemaDifference[] } {
  if (!described) return { schema: [] }
  const file = game.settings.schema
  const present = detectLayout(readConfinedText(root, file) ?? '')
  const layout = present.indent ? present : STANDARD_LAYOUT
  const text = layOut(adoptSchema(game, described), layout) + layout.lineEnd
  const after = inFile("The game's schema", () => projectWith(root, settingsText, { [file]: text })).game
  if (isDeepStrictEqual(after.definition.schema, game.definition.schema)) return { schema: [] }
  const schema = schemaDifferences(game.shape, after.shape)
  return { text, schema: schema.length > 0 ? schema : [OTHER_DIFFERENCE] }
}

function compareCatalog(
  { root, game }: Project,
  described: Description['catalog'],
  rename: SyncOptions['rename'],
): { text?: string } & Pick<SyncResult, 'tables' | 'renames'> {
  if (!described) return { tables: [], renames: [] }
  const before = readConfinedText(root, game.settings.catalog) ?? NEW_CATALOG
  const renames = renamesOf(game, described, rename)
  const applied = renames.filter(({ isApplied }) => isApplied)
  const byTable = new Map(Object.entries(described.tables))
  const { text, tables } = mergeTables(game, withRenames(game, before, applied), byTable, {
    replace: true,
    dropFields: true,
  })
  const changed = tables.filter((change) => hasChanges(change) || !game.catalog.has(change.table))
  return { ...(changed.length + applied.length > 0 && { text }), tables: changed, renames }
}

function renamesOf(
  game: GameModel,
  { tables, redirects = {} }: NonNullable<Description['catalog']>,
  accepted: SyncOptions['rename'],
): ImportRename[] {
  return Object.entries(tables).flatMap(([table, entries]) => {
    const declared = Object.entries(redirects[table] ?? {}).map(([from, to]) => ({ from, to }))
    return renamesIn(game, { redirects: declared }, new Map([[table, entries]]), accepted)
  })
}
