import type { CatalogEntry, CatalogTable } from '../formats/project/catalog'
import type { Collection } from '../formats/project/game-model'
import { ANY, type Match, type Pattern } from '../json/pattern'
import type { Payload } from './payload'

/** Joins the parts of a composite key. */
const KEY_SEPARATOR = '\0'

interface Index {
  firsts: Map<string, Match>
  repeated: Set<string | undefined>
  /** A reference is mostly spelled as its target, and folding its case is what would cost. */
  bySpelling: Map<string, Match>
}

/** One collection in one payload, with its paths looked up once. A loop over many elements holds on to it. */
export class Elements {
  private readonly keyFields: Pattern[] | undefined
  private readonly catalog: { table: CatalogTable; id: Pattern } | undefined
  private knownAll: Match[] | undefined
  private knownIndex: Index | undefined

  constructor(
    private readonly payload: Payload,
    private readonly collection: Collection,
  ) {
    const { game } = payload
    const { key, catalog } = collection
    this.keyFields = key?.map((path) => game.pattern(path))
    this.catalog = catalog && { table: game.catalog.table(catalog.table), id: game.pattern(catalog.id) }
  }

  /** Takes over what was looked up before an edit that left the list alone. */
  inherit(before: Elements): void {
    this.knownAll = before.knownAll
    this.knownIndex = before.knownIndex
  }

  /** Of every list of the collection, in file order. */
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

  /** An element's identity, comparable with `idOf` a reference to it. Absent where a key field is. */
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
