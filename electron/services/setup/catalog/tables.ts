import { groupBy } from '#shared/base/group-by'
import { singular } from '#shared/base/wording'
import { Catalog, EMPTY_CATALOG, type CatalogEntry, type CatalogFile } from '#shared/formats/project/catalog'
import type { GameModel } from '#shared/formats/project/game-model'
import { mentionsIn } from '#shared/formats/project/mentions'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { JsonDocument } from '#shared/json/document'
import { asNewFile } from '#shared/json/layout'
import { setField, type Operation } from '#shared/json/patch'
import type { TableChange } from '#shared/setup/catalog-import'
import { shortNames } from '#shared/setup/sheet/vocabulary'
import { parse } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { fieldNameOf } from './columns'

export const NEW_CATALOG = asNewFile(JSON.stringify(EMPTY_CATALOG))

interface MergeOptions {
  /** Removes the entries that do not come. */
  replace?: boolean | undefined
  /** Removes a field that an entry comes without, if other entries come with it. */
  dropFields?: boolean
}

/** A team may have worded the entries that the game does not. */
const WORDING = ['name', 'description']

/** The table that a file is meant for: the one that it is named after, or that has some of its ids, or a new one. */
export function tableForFile(game: GameModel, file: string, ids: readonly unknown[]): string {
  const name = fieldNameOf(parse(file).name.replace(/^DT[_-]|[_ -]?(Data)?Table$/gi, '')) || 'entries'
  const tables = Object.keys(game.definition.catalog.tables)
  const shared = tables.map((table) => ids.filter((id) => game.catalog.find(table, id)).length)
  const most = Math.max(0, ...shared)
  const namesake = tables.find((table) => singular(table.toLowerCase()) === singular(name.toLowerCase()))
  return namesake ?? (most > 0 ? tables[shared.indexOf(most)] : undefined) ?? name
}

/**
 * Tags by table. A tag joins the table that has tags with its first part, such as "Quest". Failing that, tags that
 * the saves in `texts` use get a table of their own, so that a list of quests offers nothing else.
 */
export function sortTags(
  { definition }: GameModel,
  tags: readonly CatalogEntry[],
  texts: readonly string[],
): Map<string, CatalogEntry[]> {
  const byTable = new Map<string, CatalogEntry[]>()
  const rootOf = ({ id }: CatalogEntry): string => String(id).split('.')[0] ?? ''
  for (const [folded, kin] of groupBy(tags, (tag) => rootOf(tag).toLowerCase())) {
    const holdsKin = ([, entries]: [string, CatalogEntry[]]): boolean =>
      entries.some(({ id }) => String(id).toLowerCase().startsWith(`${folded}.`))
    const [present] = Object.entries(definition.catalog.tables).find(holdsKin) ?? []
    const root = kin.map(rootOf)[0] ?? ''
    const isOwn =
      present === undefined &&
      !usesTable(definition.settings, 'tags') &&
      texts.some((text) => text.includes(`"${root}.`))
    const table = present ?? (isOwn ? `${fieldNameOf(root)}Tags` : 'tags')
    const names = isOwn ? shortNames(kin.map(({ id }) => String(id))) : undefined
    const named = names ? kin.map((tag, at) => ({ ...tag, name: tag.name ?? names[at] })) : kin
    byTable.set(table, [...(byTable.get(table) ?? []), ...named])
  }
  return byTable
}

export function usesTable(settings: ProjectSettings, table: string): boolean {
  return mentionsIn(settings).some(({ kind, value }) => kind === 'table' && value === table)
}

export function mergeTables(
  { ignoreCase }: GameModel,
  before: string,
  byTable: ReadonlyMap<string, CatalogEntry[]>,
  options: MergeOptions = {},
): { text: string; tables: TableChange[] } {
  let text = before
  const tables = [...byTable].map(([table, entries]) => {
    const merged = mergeTable(text, table, entries, { ignoreCase, ...options })
    text = merged.text
    return merged.change
  })
  return { text, tables }
}

/** Adds and updates entries. Fields that the import does not have, and the text of all else, stay as they are. */
function mergeTable(
  catalogText: string,
  table: string,
  entries: readonly CatalogEntry[],
  { ignoreCase, replace, dropFields }: MergeOptions & { ignoreCase: boolean },
): { text: string; change: TableChange } {
  let document = JsonDocument.parse(catalogText)
  const edit = (operation: Operation): void => void (document = document.edit([operation]).document)
  const catalog = new Catalog(document.root.value as CatalogFile, ignoreCase)
  const positions = new Map(catalog.entries(table).map((entry, index) => [entry, index]))
  const absent = new Set(positions.keys())
  const added: CatalogEntry[] = []
  const updated: string[] = []
  const updatedFields = new Set<string>()
  const droppable = [...new Set(dropFields ? entries.flatMap((entry) => Object.keys(entry)) : [])].filter(
    (field) => !WORDING.includes(field),
  )
  for (const entry of entries) {
    const old = catalog.table(table).own(entry.id)
    if (!old) {
      added.push(entry)
      continue
    }
    absent.delete(old)
    const changed = Object.entries(entry).filter(
      ([field, value]) => field !== 'id' && !isDeepStrictEqual(old[field], value),
    )
    const dropped = droppable.filter((field) => Object.hasOwn(old, field) && !Object.hasOwn(entry, field))
    const path = ['tables', table, positions.get(old) ?? 0]
    for (const [field, value] of changed) edit(setField([...path, field], value))
    for (const field of dropped) edit({ op: 'remove', path: [...path, field] })
    for (const field of [...changed.map(([field]) => field), ...dropped]) updatedFields.add(field)
    if (changed.length + dropped.length > 0) updated.push(String(old.id))
  }
  const removed = replace ? [...absent] : []
  for (const entry of [...removed].reverse())
    edit({ op: 'remove', path: ['tables', table, positions.get(entry) ?? 0] })
  if (positions.size === 0) edit(setField(['tables', table], added))
  else for (const entry of added) edit(setField(['tables', table, '-'], entry))

  const idsOf = (some: CatalogEntry[]): string[] => some.map(({ id }) => String(id))
  const unchanged = entries.length - added.length - updated.length
  return {
    text: document.text,
    change: {
      table,
      added: idsOf(added),
      updated,
      updatedFields: [...updatedFields],
      removed: idsOf(removed),
      unchanged,
    },
  }
}
