import { humanize } from '../base/wording'
import { imageNamesOf } from '../formats/project/art'
import { entryName, type CatalogEntry } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import type { Match } from '../json/pattern'
import { bindingsOf } from '../payload/containers/binding'
import { labelOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { settingsOf } from './elements'
import { glyphFor, type Glyph } from './glyphs'

/** How a catalog entry is shown. */
export interface Look {
  color: string | undefined
  glyph: Glyph | undefined
  /** Short facts for the line under the name, such as "Rare" and "Level 7". */
  facts: string[]
  /** What its image may be called. Absent in a project without art. */
  art?: string[] | undefined
}

const PLAIN: Look = { color: undefined, glyph: undefined, facts: [] }
const TINTS = ['#5b9bd5', '#56b08a', '#c9a24a', '#b57fd1', '#4fb3bf', '#d0885a', '#8c95dc']
const knownLooks = new WeakMap<CatalogEntry, Map<Collection | undefined, Look>>()
const coloredTables = new WeakMap<readonly CatalogEntry[], boolean>()
const idLooks = new WeakMap<Collection, Map<string, Look>>()

export function lookOf(
  game: GameModel,
  collection: Collection | undefined,
  entry: CatalogEntry | undefined,
): Look {
  if (!entry) return PLAIN
  const looks = knownLooks.get(entry) ?? new Map<Collection | undefined, Look>()
  knownLooks.set(entry, looks)
  const look = looks.get(collection) ?? readLook(game, collection, entry)
  looks.set(collection, look)
  return look
}

/** An element that the catalog lacks can still have an image, named after its id. With no catalog, its kind picks a colour. */
export function lookOfElement(
  payload: Payload,
  collection: Collection | undefined,
  element: Match | undefined,
): Look {
  if (!collection || !element) return PLAIN
  const entry = payload.elementsOf(collection).entryOf(element)
  if (entry) return lookOf(payload.game, collection, entry)
  const id = payload.elementsOf(collection).kindIdOf(element)
  if (!id) return PLAIN
  const name = `${collection.catalog?.table ?? collection.name}/${payload.textOf(id)}`
  const looks = idLooks.get(collection) ?? new Map<string, Look>()
  const look = looks.get(name) ?? {
    ...PLAIN,
    ...(!collection.catalog && lookOfName(labelOf(payload, collection, element))),
    art: payload.game.settings.art && [name],
  }
  idLooks.set(collection, looks.set(name, look))
  return look
}

/** For a kind of item that only the save knows. Names with the same glyph, or the same words, share a colour. */
export function lookOfName(name: string): Look {
  const glyph = glyphFor([name])
  return { color: tintOf(glyph ?? name.replace(/ \S*\d\S*$/, '')), glyph, facts: [] }
}

function tintOf(text: string): string | undefined {
  const hash = [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0)
  return TINTS[hash % TINTS.length]
}

function hasColors({ catalog }: GameModel, table: string): boolean {
  const entries = catalog.entries(table)
  const known = coloredTables.get(entries) ?? entries.some(colorOf)
  coloredTables.set(entries, known)
  return known
}

function readLook(game: GameModel, collection: Collection | undefined, entry: CatalogEntry): Look {
  const { color, facts = [] } = settingsOf(game, collection)
  const { art } = game.settings
  const group = color && game.catalog.find(color.table, entry[color.field])
  const words = facts.flatMap((field) => {
    const value = entry[field]
    if (group && field === color.field) return entryName(group)
    if (typeof value === 'number') return `${humanize(field)} ${value}`
    return typeof value === 'string' ? value : []
  })
  const table = collection?.catalog?.table ?? ''
  const glyph = glyphFor([entry.glyph, entry.id, entry.name, ...words])
  // A made-up colour would pass for a rarity where the game has colours of its own, and would clash with its art.
  const isTinted =
    !color && !art && bindingsOf(game).some(({ items }) => items === collection) && !hasColors(game, table)
  return {
    color: isTinted ? tintOf(glyph ?? entryName(entry)) : (colorOf(entry) ?? colorOf(group)),
    glyph,
    facts: words,
    // An image may still be named after an id that the entry had.
    art:
      art &&
      [entry.id, ...game.catalog.table(table).oldIdsOf(entry)].flatMap((id) =>
        imageNamesOf({ ...entry, id }, art.column, table),
      ),
  }
}

/** Only hex colours pass, since the text goes into a style. */
export function colorOf(entry: CatalogEntry | undefined): string | undefined {
  const color = entry?.color
  return typeof color === 'string' && /^#([\da-f]{3}){1,2}$/i.test(color) ? color : undefined
}
