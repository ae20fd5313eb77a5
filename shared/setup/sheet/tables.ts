// Finds the fields that hold the ids of catalog tables.

import type { Catalog } from '../../formats/project/catalog'
import type { CollectionSettings } from '../../formats/project/collections'
import { fromPointer } from '../../json/pointer'
import type { JsonScalar } from '../../json/value'
import { numbersIn } from '../../payload/grid'
import { isBlank } from '../infer/value-shapes'
import type { Draft } from './draft'
import type { List } from './lists'
import type { TableBinding } from './proposal'
import { FIELDS, LISTS, phraseOf, VACANCY } from './vocabulary'

/** Below 1, because a table may lag behind the game. */
const LEAST_KNOWN_SHARE = 0.5
/** Ids such as "sword_01" and "Quest.Ferry" do not match by chance, as "Fire" and 3 may. */
const DISTINCTIVE = /^(?=.*[a-z]).{2,}[_.:/\d].*\w$|^\d{7,}$/i

/** The table whose ids `values`, found at `path`, are. */
function tableOf({ game }: Draft, path: string, values: readonly JsonScalar[]): string | undefined {
  const ids = [...new Set(values)].filter((id) => typeof id !== 'boolean' && (id === 0 || !isBlank(id)))
  const matches = Object.keys(game.definition.catalog.tables).flatMap((table) => {
    const known = ids.filter((id) => game.catalog.find(table, id))
    if (known.length === 0) return []
    const isNamed = namesTable(path, table)
    const isDistinctive = known.some((id) => DISTINCTIVE.test(String(id)))
    const coversValues = known.length >= ids.length * LEAST_KNOWN_SHARE
    const coversTable = known.length >= game.catalog.entries(table).length * LEAST_KNOWN_SHARE
    const isSure = known.every((id) => /^\d{1,6}$/.test(String(id)))
      ? isNamed && coversValues && isIdField(path)
      : isNamed || isDistinctive
        ? coversValues || coversTable
        : coversValues && known.length > 1
    return isSure ? { table, score: known.length + Number(isNamed) / 2 } : []
  })
  return matches.sort((a, b) => b.score - a.score)[0]?.table
}

/** Whether the field, or the list that it lies in, is called after the table. */
function namesTable(path: string, table: string): boolean {
  const [list = '', field = ''] = /^(.*)\/\*(.*)$/.exec(path)?.slice(1) ?? ['', path]
  const isBare = /^((data )?(id|key|type|kind|code|name|def|template|tpl)( id)?)?$/.test(phraseOf(field))
  const phrase = phraseOf(isBare ? fromPointer(list).slice(-2).join('/') : field)
  const words = phraseOf(table).split(' ')
  if (words.includes('item') && isBare && LISTS.container.test(phrase)) return true
  return phrase.split(' ').some((word) => words.includes(word) && !['tag', 'data', 'id'].includes(word))
}

function isIdField(path: string): boolean {
  const field = phraseOf(path.slice(path.lastIndexOf('*') + 1))
  return /(^|\b(id|key|code|type|kind|def|tpl|item|class))$/.test(field) && !FIELDS.key[0]?.test(field)
}

/** The first field of a table's entries that is named as one of `names` and whose values pass `test`. */
export function columnOf(
  catalog: Catalog,
  table: string,
  names: readonly RegExp[],
  test: (value: unknown) => boolean,
): string | undefined {
  const entries = catalog.entries(table)
  return [...new Set(entries.flatMap((entry) => Object.keys(entry)))].find(
    (field) =>
      names.some((name) => name.test(phraseOf(field))) &&
      entries.every((entry) => entry[field] === undefined || test(entry[field])),
  )
}

/** The table that the elements of a list are instances of, by `field` or, without one, by a map's keys. */
export function catalogOf(draft: Draft, list: List, field?: string): CollectionSettings['catalog'] {
  const table =
    field === undefined
      ? tableOf(draft, list.pathOf(''), list.isMap ? list.rows.all.map(({ key }) => key) : [])
      : tableOf(draft, list.pathOf(field), list.rows.values(field))
  return table === undefined ? undefined : { table, ...(field !== undefined && { id: field }) }
}

/** Gives every field that holds a table's ids a catalog rule, and every collection of such ids its table. */
export function bindTables(draft: Draft, only?: readonly string[]): TableBinding[] {
  const bindings: TableBinding[] = []
  const bind = (path: string, table: string | undefined, values: JsonScalar[], keys = false): void => {
    if (table === undefined || only?.includes(table) === false) return
    if (draft.game.linkAt(fromPointer(path), keys)?.type === 'catalog') return
    const ignore = [...new Set(values)].filter(
      (value) => value !== '' && meansNothing(value) && !draft.game.catalog.find(table, value),
    )
    if (
      draft.addRule({
        type: 'catalog',
        path,
        table,
        ...(keys && { keys }),
        ...(ignore.length > 0 && { ignore }),
      })
    )
      bindings.push({ path, table })
  }
  for (const list of draft.lists.filter(({ path }) => !LISTS.aside.test(phraseOf(path)))) {
    bind(list.pathOf(''), catalogOf(draft, list)?.table, [], true)
    const chosen = draft.collectionOf(list)?.catalog
    for (const field of list.rows.fields) {
      const table = chosen?.id === field ? chosen.table : catalogOf(draft, list, field)?.table
      const isOnlyName = FIELDS.name[0]?.test(phraseOf(field)) && chosen && chosen.id !== field
      if (!isOnlyName) bind(list.pathOf(field), table, list.rows.values(field))
    }
  }
  for (const { isLeaf, repeater, pattern, values } of draft.root.all()) {
    if (!isLeaf || repeater || LISTS.aside.test(phraseOf(pattern))) continue
    const scalars = values.filter((value) => value !== null) as JsonScalar[]
    if (!draft.lists.some(({ paths }) => paths.some((path) => `${pattern}/`.startsWith(`${path}/`))))
      bind(pattern, tableOf(draft, pattern, scalars), scalars)
  }
  return bindings
}

export function meansNothing(value: JsonScalar): boolean {
  return isBlank(value) || (typeof value === 'string' && VACANCY.test(phraseOf(value.replace(/^\w+:/, ''))))
}

/** Makes collections instances of the tables that their kinds come from, with the sizes and limits there. */
export function bindCollections(draft: Draft, only?: readonly string[]): void {
  const { catalog } = draft.game
  const isWanted = (table: string | undefined): table is string =>
    table !== undefined && only?.includes(table) !== false
  for (const [name, collection] of Object.entries(draft.settings.collections)) {
    const found =
      draft.samples.length === 0 ? namesake(draft, name, collection) : evidenced(draft, collection)
    // Where the project already checks these ids, whether its elements are instances has been decided.
    const isDecided = draft.game.linkAt(
      fromPointer(`${collection.path}/*${found?.id ? `/${found.id}` : ''}`),
      found?.id === undefined,
    )
    if (!collection.catalog && isWanted(found?.table) && isDecided?.type !== 'catalog') {
      collection.catalog = found
      // The name behind an id is shown only where the id is the label.
      const isNamed = catalog.entries(found.table).some(({ name }) => name)
      if (
        found.id !== undefined &&
        isNamed &&
        (collection.kind !== undefined || collection.label === undefined)
      )
        collection.label = found.id
    }
    const table = collection.catalog?.table
    if (!isWanted(table)) continue
    const catalogField = columnOf(catalog, table, FIELDS.size, isSize)
    if (catalogField && !catalog.entries(table).some(({ width }) => width))
      collection.size ??= { catalogField }
    const field = draft.settings.views.elements[name]?.quantity
    const max = columnOf(
      catalog,
      table,
      FIELDS.stackLimit,
      (value) => Number.isInteger(value) && Number(value) > 0,
    )
    if (field !== undefined && max) draft.addRule({ type: 'limit', collection: name, field, max })
  }
}

export function isSize(value: unknown): boolean {
  const sides = numbersIn(JSON.stringify(value))
  return sides.length === 2 && sides.every((side) => Number.isInteger(side) && side >= 0 && side < 100)
}

function evidenced(
  draft: Draft,
  { path, kind, key, label, generatedKey }: CollectionSettings,
): CollectionSettings['catalog'] {
  const list = draft.listAt(path)
  if (!list) return undefined
  const own = list.rows.find(FIELDS.kind, (_, field) => catalogOf(draft, list, field) !== undefined)
  const fields = [kind, generatedKey || key?.length !== 1 ? undefined : key[0], label, own]
  const [first] = fields.flatMap((field) =>
    field === undefined ? [] : (catalogOf(draft, list, field) ?? []),
  )
  // The slot that an item is placed in may be a catalog id, but the placement is no instance of it.
  const isPlacement = draft.settings.rules.some(
    (rule) => rule.collection === draft.nameOf(list) && rule.type !== 'limit' && rule.item !== undefined,
  )
  return isPlacement ? undefined : (catalogOf(draft, list) ?? first)
}

/** Before the first preset there are no values to go by, but a table may be called after a collection of items. */
function namesake(
  draft: Draft,
  name: string,
  { path, kind, catalog }: CollectionSettings,
): CollectionSettings['catalog'] {
  if (kind === undefined || catalog) return undefined
  const at = `${path}/*${kind && '/'}${kind}`
  const table = Object.keys(draft.game.definition.catalog.tables).find(
    (each) => phraseOf(each) === phraseOf(name) || namesTable(at, each),
  )
  if (table === undefined) return undefined
  draft.addRule({ type: 'catalog', path: at, table, severity: 'info' })
  return { table, id: kind }
}
