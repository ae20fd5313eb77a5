import { JsonDocument } from '../json/document'
import { canonicalNumber, isInexact } from '../json/number'
import type { Patch } from '../json/patch'
import { ANY, pathOf, rootMatch, type Match } from '../json/pattern'
import type { Path } from '../json/pointer'
import { childAt, isContainer, resolveStep, type JsonValue } from '../json/value'
import type { CatalogEntry } from '../project/catalog'
import type { Collection, GameModel } from '../project/game-model'
import { readView, updateView } from './view'

/** Joins the parts of a composite key. */
const KEY_SEPARATOR = '\0'

interface Index {
  firsts: Map<string, Match>
  repeated: Set<string | undefined>
  /** Several rules follow each reference, and folding its case every time is what would cost. */
  bySpelling: Map<string, Match>
}

/** A save of one game: its exact text, the view of its values, and its collections. It never changes. */
export class Payload {
  readonly root: Match
  private readonly reached = new Map<string, readonly Match[]>()
  private readonly elementLists = new Map<Collection, Match[]>()
  private readonly indexes = new Map<Collection, Index>()

  constructor(
    readonly game: GameModel,
    readonly document: JsonDocument,
    readonly view: JsonValue,
  ) {
    this.root = rootMatch(view)
  }

  /** Throws `unreadable`, with a position, if `text` is not JSON. */
  static read(text: string, game: GameModel): Payload {
    const { value } = readView(text, game)
    return new Payload(game, JsonDocument.ofValid(text, game.ignoreCase), value)
  }

  get text(): string {
    return this.document.text
  }

  /** Views of untouched values keep their identity, so a widget can skip what did not change. */
  edit(patch: Patch): { payload: Payload; inverse: Patch } {
    const { document, inverse } = this.document.edit(patch)
    const view = updateView(this.game, this.view, this.document.root, document.root)
    return { payload: new Payload(this.game, document, view), inverse }
  }

  /** Everything that a pattern selects, from the root or below `from`. */
  select(pattern: string, from = this.root): Match[] {
    return this.game.pattern(pattern).select(from, from === this.root ? this.reached : undefined)
  }

  /** The value at a path without wildcards, below `from`. */
  field(from: Match, relativePath: string): Match | undefined {
    return this.game.pattern(relativePath).first(from)
  }

  at(path: Path): Match | undefined {
    return path.reduce<Match | undefined>((parent, wanted) => {
      const step = resolveStep(parent?.value, wanted, this.game.ignoreCase)
      return step === undefined ? undefined : { value: childAt(parent?.value, step), step, parent }
    }, this.root)
  }

  /** A scalar as text, with every digit of a large integer. */
  textOf(match: Match): string {
    const { value } = match
    if (typeof value === 'string') return value
    if (isInexact(value)) return canonicalNumber(this.document.at(pathOf(match))?.text ?? String(value))
    return isContainer(value) ? JSON.stringify(value) : String(value)
  }

  /** Equal for two values that the game takes for the same id. */
  idOf(match: Match): string {
    return this.fold(this.textOf(match))
  }

  fold(id: string): string {
    return this.game.ignoreCase ? id.toLowerCase() : id
  }

  /** The elements of every list of a collection, in file order. */
  elements(collection: Collection): Match[] {
    let elements = this.elementLists.get(collection)
    if (!elements) this.elementLists.set(collection, (elements = this.select(`${collection.path}/${ANY}`)))
    return elements
  }

  /** An element's identity, comparable with `idOf` a reference to it. Absent where a key field is. */
  keyOf(collection: Collection, element: Match): string | undefined {
    if (!collection.key) return this.fold(String(element.step))
    let key: string | undefined
    for (const path of collection.key) {
      const part = this.field(element, path)
      if (!part) return undefined
      key = key === undefined ? this.idOf(part) : key + KEY_SEPARATOR + this.idOf(part)
    }
    return key
  }

  /** The first element of each key. */
  index(collection: Collection): ReadonlyMap<string, Match> {
    return this.indexed(collection).firsts
  }

  private indexed(collection: Collection): Index {
    let index = this.indexes.get(collection)
    if (!index) {
      index = { firsts: new Map(), repeated: new Set(), bySpelling: new Map() }
      for (const element of this.elements(collection)) {
        const key = this.keyOf(collection, element)
        if (key === undefined) continue
        if (index.firsts.has(key)) index.repeated.add(key)
        else index.firsts.set(key, element)
      }
      this.indexes.set(collection, index)
    }
    return index
  }

  hasRepeatedKeys(collection: Collection): boolean {
    return this.indexed(collection).repeated.size > 0
  }

  /** Whether another element has the same key, so that a reference could mean either. */
  isAmbiguous(collection: Collection, element: Match): boolean {
    return (
      this.hasRepeatedKeys(collection) &&
      this.indexed(collection).repeated.has(this.keyOf(collection, element))
    )
  }

  /** The element of `collection` that a reference points at. */
  follow(reference: Match | undefined, collection: Collection): Match | undefined {
    if (!reference) return undefined
    const { firsts, bySpelling } = this.indexed(collection)
    const text = this.textOf(reference)
    let target = bySpelling.get(text)
    if (!target && (target = firsts.get(this.fold(text)))) bySpelling.set(text, target)
    return target
  }

  /** The catalog entry that an element is an instance of. */
  entryOf(collection: Collection, element: Match | undefined): CatalogEntry | undefined {
    const { catalog } = collection
    return catalog && element && this.game.catalog.find(catalog.table, this.field(element, catalog.id)?.value)
  }
}

/** A map entry's key, in the form of a value at the entry's place. */
export function keyAsMatch(entry: Match): Match {
  return { ...entry, value: String(entry.step) }
}
