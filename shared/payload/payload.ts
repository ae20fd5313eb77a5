import type { Collection, GameModel } from '../formats/project/game-model'
import { JsonDocument } from '../json/document'
import { canonicalNumber, isInexact } from '../json/number'
import type { Patch } from '../json/patch'
import { ANY, pathOf, rootMatch, type Match } from '../json/pattern'
import { fromPointer, type Path } from '../json/pointer'
import { childAt, isContainer, resolveStep, type JsonValue } from '../json/value'
import { Elements } from './elements'
import { readView, updateView } from './view'

/** A save of one game: its exact text, the view of its values, and its collections. It never changes. */
export class Payload {
  readonly root: Match
  private readonly reached = new Map<string, readonly Match[]>()
  private readonly collections = new Map<Collection, Elements>()
  private readonly derivations = new Map<object, unknown>()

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
    const payload = new Payload(this.game, document, view)
    for (const [collection, elements] of this.collections) {
      // Skip nested lists: their cached matches would still point to the parent element from before the edit.
      if (collection.path.includes(ANY)) continue
      const list = fromPointer(collection.path)
      payload.elementsOf(collection).inherit(elements, this.at(list)?.value === payload.at(list)?.value)
    }
    return { payload, inverse }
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

  elementsOf(collection: Collection): Elements {
    let elements = this.collections.get(collection)
    if (!elements) this.collections.set(collection, (elements = new Elements(this, collection)))
    return elements
  }

  /**
   * What `derive` gave when `key` was first asked for. A WeakMap by payload would hold each one until a full garbage
   * collection, which makes a library check far slower.
   */
  derived<Value>(key: object, derive: () => Value): Value {
    if (!this.derivations.has(key)) this.derivations.set(key, derive())
    return this.derivations.get(key) as Value
  }
}

/** A map entry's key, in the form of a value at the entry's place. */
export function keyAsMatch(entry: Match): Match {
  return { ...entry, value: String(entry.step) }
}
