import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import { assertNotIgnored } from '../../formats/later-keys'
import { Catalog, type CatalogEntry, type CatalogFile } from '../../formats/project/catalog'
import type { GameModel } from '../../formats/project/game-model'
import { JsonDocument } from '../../json/document'
import { setField, type Operation } from '../../json/patch'
import { pathOf, Pattern, rootMatch } from '../../json/pattern'
import { setOperation } from '../../json/set'
import type { JsonValue } from '../../json/value'
import { idsIn } from '../../payload/kinds'
import type { IdRename, RenameIdOptions } from './report'

/** Fields that are for people, even where they repeat an id. */
const PROSE = ['id', 'name', 'description']
const EVERY_VALUE = new Pattern('/**', false)
/** An id among the brackets, quotes and commas of Unreal's text. */
const ID_IN_TEXT = /[^(),"=\s]([^(),"=]*[^(),"=\s])?/g

export const isNumeric = (id: string): boolean => /^-?\d+$/.test(id)

/** Finds the table that a rename is about, and refuses one that makes no sense there. */
export function resolveRename(game: GameModel, { from, to, table, merge }: RenameIdOptions): IdRename {
  const { catalog } = game
  if (from.trim() === '' || to.trim() === '') throw new StudioError('usage', 'An id cannot be empty.')
  assertNotIgnored("The catalog's", game.definition.catalog, ['redirects'])
  if (table !== undefined) catalog.assertHas(table)
  const tables = table === undefined ? catalog.tableNames : [table]
  const having = (id: string): string[] => tables.filter((name) => catalog.table(name).own(id))
  // After an import, the catalog has only the new id and the presets only the old.
  const [found, ...others] = having(from).length > 0 ? having(from) : having(to)
  if (found === undefined) throw new StudioError('usage', `The catalog has neither "${from}" nor "${to}".`)
  if (others.length > 0)
    throw new StudioError('usage', `The tables ${listOf([found, ...others])} all have that id. Name one.`)
  const [old, taken] = [from, to].map((id) => catalog.table(found).own(id))
  if (String(old?.id ?? from) === to) throw new StudioError('usage', `The id is "${to}" already.`)
  if (old && taken && old !== taken && !merge)
    throw new StudioError(
      'refused',
      `The table "${found}" has "${to}" already. If the two are one thing, merge them (--merge).`,
    )
  if (typeof old?.id === 'number' && !(isNumeric(to) && Number.isSafeInteger(Number(to))))
    throw new StudioError('usage', `The id ${from} is a whole number, so the new one must be too.`)
  return { table: found, from: String(old?.id ?? from), to: String(taken && taken !== old ? taken.id : to) }
}

/** Renames the entry and what other entries say of it, and keeps a redirect. A second time changes nothing. */
export function renameInCatalog(
  text: string,
  rename: IdRename,
  ignoreCase: boolean,
): { text: string; mentions: string[] } {
  const document = JsonDocument.parse(text)
  const file = document.root.value as CatalogFile
  const catalog = new Catalog(file, ignoreCase)
  const isSame = (a: unknown, b: string): boolean =>
    ignoreCase ? String(a).toLowerCase() === b.toLowerCase() : String(a) === b
  const { table, from, to } = rename
  const mentions = mentionsOf(catalog, rename, (id) => isSame(id, from))
  const edited = document.edit([...mentions, ...entryPatch(catalog, rename)]).document

  // Earlier redirects lead straight to the newest id, and none starts at an id that is in use again.
  const redirects = Object.entries({ ...file.redirects?.[table], [from]: to })
    .map(([old, now]) => [old, isSame(now, from) ? to : now] as const)
    .filter(([old]) => !isSame(old, to))
  const json = JSON.stringify(Object.fromEntries(redirects))
  const isKept = json === JSON.stringify(file.redirects?.[table] ?? {})
  return {
    text: isKept
      ? edited.text
      : edited.edit([setOperation(edited, ['redirects', table], json)]).document.text,
    mentions: mentions.map(({ path: [, name = '', index, field] }) => {
      const { id } = catalog.entries(String(name))[Number(index)] as CatalogEntry
      return `Catalog: ${name} › ${catalog.nameOf(String(name), id)} › ${field}`
    }),
  }
}

function entryPatch(catalog: Catalog, { table, from, to }: IdRename): Operation[] {
  const [old, taken] = [from, to].map((id) => catalog.table(table).own(id))
  const pathTo = (entry: CatalogEntry): (string | number)[] => [
    'tables',
    table,
    catalog.entries(table).indexOf(entry),
  ]
  if (!old) return []
  if (!taken || taken === old)
    return [setField([...pathTo(old), 'id'], typeof old.id === 'number' ? Number(to) : to)]
  const lacking = Object.entries(old).filter(([field]) => !Object.hasOwn(taken, field))
  return [
    ...lacking.map(([field, value]) => setField([...pathTo(taken), field], value)),
    { op: 'remove', path: pathTo(old) },
  ]
}

function mentionsOf(catalog: Catalog, rename: IdRename, isOld: (id: unknown) => boolean): Operation[] {
  const { to } = rename
  return catalog.tableNames.flatMap((name) => {
    const entries = catalog.entries(name)
    return referringFields(catalog, name, rename, isOld).flatMap((field) =>
      entries.flatMap((entry, index) =>
        EVERY_VALUE.select(rootMatch((entry[field] ?? null) as JsonValue)).flatMap((match): Operation[] => {
          const { value } = match
          const renamed =
            typeof value === 'string'
              ? value.replace(ID_IN_TEXT, (id) => (isOld(id) ? to : id))
              : typeof value === 'number' && isOld(value)
                ? Number(to)
                : value
          const path = ['tables', name, index, field, ...pathOf(match)]
          return renamed === value ? [] : [{ op: 'replace', path, json: JSON.stringify(renamed) }]
        }),
      ),
    )
  })
}

/** The catalog does not declare its references, so a field is one if most of its values are ids of the table. */
function referringFields(
  catalog: Catalog,
  name: string,
  { table, from }: IdRename,
  isOld: (id: unknown) => boolean,
): string[] {
  // Any count or size could pass for a numeric id.
  if (isNumeric(from)) return name === table ? ['links'] : []
  const entries = catalog.entries(name)
  return [...new Set(entries.flatMap((entry) => Object.keys(entry)))].filter((field) => {
    const ids = PROSE.includes(field) ? [] : [...new Set(entries.flatMap((entry) => idsIn(entry[field])))]
    return ids.filter((id) => isOld(id) || catalog.find(table, id)).length * 2 > ids.length
  })
}
