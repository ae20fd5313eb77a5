import { humanize } from '../base/wording'
import { entryName, type CatalogEntry } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import { settingsOf } from './elements'
import { glyphFor, type Glyph } from './glyphs'

/** How a catalog entry is shown. */
export interface Look {
  color: string | undefined
  glyph: Glyph | undefined
  /** Short facts for the line under the name, such as "Rare" and "Level 7". */
  facts: string[]
}

const PLAIN: Look = { color: undefined, glyph: undefined, facts: [] }
const knownLooks = new WeakMap<CatalogEntry, Map<Collection | undefined, Look>>()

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

function readLook(game: GameModel, collection: Collection | undefined, entry: CatalogEntry): Look {
  const { color, facts = [] } = settingsOf(game, collection)
  const group = color && game.catalog.find(color.table, entry[color.field])
  const words = facts.flatMap((field) => {
    const value = entry[field]
    if (group && field === color.field) return entryName(group)
    if (typeof value === 'number') return `${humanize(field)} ${value}`
    return typeof value === 'string' ? value : []
  })
  return {
    color: colorOf(entry) ?? colorOf(group),
    glyph: glyphFor([entry.glyph, entry.id, entry.name, ...words]),
    facts: words,
  }
}

/** Only hex colours pass, since the text goes into a style. */
export function colorOf(entry: CatalogEntry | undefined): string | undefined {
  const color = entry?.color
  return typeof color === 'string' && /^#([\da-f]{3}){1,2}$/i.test(color) ? color : undefined
}
