import type { CatalogEntry, CatalogTable } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import { ANY, type Match, type Pattern } from '../json/pattern'

/** Joins the parts of a composite key. */
const KEY_SEPARATOR = '\0'

/** The part of `Payload` that a collection is read through. */
interface PayloadReader {
  readonly game: GameModel
  select(pattern: string): Match[]
  textOf(match: Match): string
  fold(id: string): string
}

interface Index {
  firsts: Map<string, Match>
  repeated: Set<string | undefined>
  /** By exact spelling. Most references are spelled like their target, so this avoids lower-casing them. */
  bySpelling: Map<string, Match>
}

/** The elements of one collection in one payload, with cached look-ups. */
export class Elements {
  private readonly keyFields: Pattern[] | undefined
  private readonly catalog: { table: CatalogTable; id: Pattern } | undefined
  private knownAll: Match[] | undefined
  private knownIndex: Index | undefined

  constructor(
    private readonly payload: PayloadReader,
    private readonly collection: Collection,
  ) {
    const { game } = payload
    const { key, catalog } = collection
    this.keyFields = key?.map((path) => game.pattern(path))
    this.catalog = catalog && { table: game.catalog.table(catalog.table), id: game.pattern(catalog.id ?? '') }
  }

  /** Reuses the caches from before an edit that did not touch the list. */
  inherit(before: Elements): void {
    this.knownAll = before.knownAll
    this.knownIndex = before.knownIndex
  }

  /** The elements of every list of the collection, in file order. */
  get all(): Match[] {
    return (this.knownAll ??= this.payload.select(`${this.collection.path}/${ANY}`))
  }

  /** The first element of each key. */
  get byKey(): ReadonlyMap<string, Match> {
    return this.index.firsts
  }

  get hasRepeatedKeys(): boolean {
    return this.index.repeated.size > 0
  }

  /** An element's key, comparable with the `idOf` of a reference to it. `undefined` if a key field is missing. */
  keyOf(element: Match): string | undefined {
    const spelling = this.spellingOf(element)
    return spelling && this.payload.fold(spelling)
  }

  /** Whether another element has the same key, so that a reference could mean either. */
  isAmbiguous(element: Match): boolean {
    return this.hasRepeatedKeys && this.index.repeated.has(this.keyOf(element))
  }

  /** The element that a reference points at. */
  follow(reference: Match | undefined): Match | undefined {
    if (!reference) return undefined
    const { firsts, bySpelling } = this.index
    const text = this.payload.textOf(reference)
    return bySpelling.get(text) ?? firsts.get(this.payload.fold(text))
  }

  /** The catalog entry that an element is an instance of. */
  entryOf(element: Match | undefined): CatalogEntry | undefined {
    return element && this.catalog?.table.find(this.catalog.id.first(element)?.value)
  }

  private spellingOf(element: Match): string | undefined {
    if (!this.keyFields) return String(element.step)
    let spelling: string | undefined
    for (const field of this.keyFields) {
      const part = field.first(element)
      if (!part) return undefined
      const text = this.payload.textOf(part)
      spelling = spelling === undefined ? text : spelling + KEY_SEPARATOR + text
    }
    return spelling
  }

  private get index(): Index {
    return (this.knownIndex ??= this.buildIndex())
  }

  private buildIndex(): Index {
    const index: Index = { firsts: new Map(), repeated: new Set(), bySpelling: new Map() }
    for (const element of this.all) {
      const spelling = this.spellingOf(element)
      if (spelling === undefined) continue
      const key = this.payload.fold(spelling)
      if (index.firsts.has(key)) index.repeated.add(key)
      else {
        index.firsts.set(key, element)
        if (key !== spelling) index.bySpelling.set(spelling, element)
      }
    }
    return index
  }
}
