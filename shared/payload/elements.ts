import { groupBy } from '../base/group-by'
import type { CatalogEntry, CatalogTable } from '../formats/project/catalog'
import type { Collection, GameModel } from '../formats/project/game-model'
import { ANY, type Match, type Pattern } from '../json/pattern'
import { isContainer } from '../json/value'
import { parseSize, sizeOf, type Size } from './grid'
import { guessNames, kindField } from './kinds'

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
  private readonly table: CatalogTable | undefined
  private readonly kindField: Pattern | undefined
  private guessedNames: ReadonlyMap<string, string> | undefined
  private knownByKind: Map<string, Match[]> | undefined
  private knownAll: Match[] | undefined
  private knownIndex: Index | undefined

  constructor(
    private readonly payload: PayloadReader,
    private readonly collection: Collection,
  ) {
    const { game } = payload
    const { key, catalog } = collection
    this.keyFields = key?.map((path) => game.pattern(path))
    this.table = catalog && game.catalog.table(catalog.table)
    const kind = kindField(collection)
    this.kindField = kind === undefined ? undefined : game.pattern(kind)
  }

  /** Takes over from before an edit. Guessed names always stay, so that moving an item does not rename it. */
  inherit(before: Elements, isListUnchanged: boolean): void {
    this.guessedNames = before.guessedNames
    if (!isListUnchanged) return
    this.knownAll = before.knownAll
    this.knownIndex = before.knownIndex
  }

  /** The elements of every list of the collection, in file order. */
  get all(): Match[] {
    if (this.knownAll) return this.knownAll
    const { payload, collection } = this
    const all = payload.select(`${collection.path}/${ANY}`)
    return (this.knownAll = collection.members
      ? all.filter(({ step }) => payload.game.isMember(collection, step))
      : all)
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
    return (
      element &&
      this.table?.find(this.kindField ? this.kindField.first(element)?.value : this.kindIdOf(element)?.value)
    )
  }

  /** What says which kind an element is: a field, its key in a map, or the element itself if it is only an id. */
  kindIdOf(element: Match): Match | undefined {
    const isMapEntry = typeof element.step === 'string' && !this.collection.generatedKey
    const id = this.kindField
      ? this.kindField.first(element)
      : isMapEntry
        ? { ...element, value: element.step }
        : element
    return id && id.value !== null && !isContainer(id.value) ? id : undefined
  }

  /** Equal for elements of one kind. */
  kindOf(element: Match): string | undefined {
    const id = this.kindIdOf(element)
    return id && this.payload.fold(this.payload.textOf(id))
  }

  get byKind(): ReadonlyMap<string, Match[]> {
    if (!this.knownByKind) {
      this.knownByKind = groupBy(this.all, (element) => this.kindOf(element) ?? '')
      this.knownByKind.delete('')
    }
    return this.knownByKind
  }

  /** A name for an element whose kind is an id that says nothing. */
  guessedName(element: Match): string | undefined {
    const kind = this.kindOf(element) ?? ''
    if (!this.guessedNames?.has(kind))
      this.guessedNames = new Map([
        ...guessNames(this.payload.game, this.collection, this.byKind),
        ...(this.guessedNames ?? []),
      ])
    return this.guessedNames.get(kind)
  }

  /** The cells that an item covers when it is not turned. */
  sizeOf(element: Match | undefined, entry: CatalogEntry | undefined): Size {
    const { size } = this.collection
    if (!size) return sizeOf(entry)
    const [both, width, height] = [size.field, size.width, size.height].map((field) =>
      element && field !== undefined ? this.payload.game.pattern(field).first(element)?.value : undefined,
    )
    return (
      parseSize(both ?? (width && [width, height])) ??
      parseSize(entry?.[size.catalogField ?? '']) ??
      sizeOf(entry)
    )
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
