import { countOf, listOf } from '../base/wording'
import { ArtIndex, imageNamesOf } from '../formats/project/art'
import type { CatalogEntry } from '../formats/project/catalog'
import type { GameModel } from '../formats/project/game-model'
import { isContainer } from '../json/value'
import type { Payload } from '../payload/payload'

/** How well a folder of images fits a game. Only the tables with some image count, unless none has any. */
export interface ArtMatch {
  images: number
  matched: number
  /** The ids that have no image. */
  unmatched: string[]
  /** The catalog field that names the images, where the usual ones do not. */
  column: string | undefined
}

type Table = [name: string, entries: readonly CatalogEntry[]]

/** `payloads` supply the ids of the collections that the catalog does not cover. */
export function matchArt(game: GameModel, files: readonly string[], payloads: readonly Payload[]): ArtMatch {
  const index = new ArtIndex(files)
  const tables: Table[] = [...Object.entries(game.definition.catalog.tables), ...idTables(game, payloads)]
  const column = game.settings.art?.column ?? bestColumn(index, tables)
  const results = tables.map(([table, entries]) =>
    entries.map((entry) => ({ id: String(entry.id), file: index.find(imageNamesOf(entry, column, table)) })),
  )
  const illustrated = results.filter((entries) => entries.some(({ file }) => file))
  const counted = (illustrated.length > 0 ? illustrated : results).flat()
  const unmatched = counted.flatMap(({ id, file }) => (file ? [] : id))
  return { images: files.length, matched: counted.length - unmatched.length, unmatched, column }
}

export function describeArtMatch({ images, matched, unmatched, column }: ArtMatch): string {
  const found = countOf(images, 'image')
  if (matched === 0)
    return `No entry matches the ${found}. Name each file after an id, or name it in a column of the catalog.`
  const entries = countOf(matched + unmatched.length, 'entry', 'entries')
  const how = column === undefined ? '' : `, by the column "${column}"`
  const rest = unmatched.length > 0 ? ` Without an image: ${listOf(unmatched)}.` : ''
  return `${found}, matched to ${matched} of ${entries}${how}.${rest}`
}

/** The field that leads to the most different images, if that is more than are found without it. */
function bestColumn(index: ArtIndex, tables: readonly Table[]): string | undefined {
  const reach = (column?: string): number => {
    const files = tables.flatMap(([table, entries]) =>
      entries.flatMap((entry) => index.find(imageNamesOf(entry, column, table)) ?? []),
    )
    return new Set(files).size
  }
  const entries = tables.flatMap(([, some]) => some)
  const naming = new Set<string>()
  for (const entry of entries) {
    if (index.find(imageNamesOf(entry, undefined))) continue
    for (const [field, value] of Object.entries(entry))
      if (typeof value === 'string' && !naming.has(field) && index.find([value])) naming.add(field)
  }
  const ranked = [undefined, ...naming].map((column) => ({ column, reach: reach(column) }))
  return ranked.sort((a, b) => b.reach - a.reach)[0]?.column
}

function idTables(game: GameModel, payloads: readonly Payload[]): Table[] {
  return [...game.collections.values()].flatMap(({ name, catalog, kind, label }): Table[] => {
    const field = catalog?.id ?? kind ?? label
    if (field === undefined || (catalog && game.catalog.has(catalog.table))) return []
    const ids = payloads.flatMap((payload) =>
      payload.elementsOf(payload.game.collection(name)).all.flatMap((element) => {
        const id = payload.field(element, field)
        return id && !isContainer(id.value) ? payload.textOf(id) : []
      }),
    )
    return [[catalog?.table ?? name, [...new Set(ids)].map((id) => ({ id }))]]
  })
}
