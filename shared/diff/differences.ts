import type { Collection } from '../formats/project/game-model'
import { childrenOf, pathOf, type Match } from '../json/pattern'
import { isContainer } from '../json/value'
import type { Payload } from '../payload/payload'
import { fingerprint, isIdentical } from './fingerprint'
import { areAlike, fieldsOf, Pairing } from './members'
import { holdsAnotherItem, isPositional, LOOSE_ITEM_NAMES } from './placed'
import { hunksBetween, isReplacement } from './sequence'

/** A value that was added (no `before`), removed (no `after`) or changed. */
export interface Difference {
  before?: Match | undefined
  after?: Match | undefined
}

/** Finds where two payloads differ. Their generated ids must agree already. */
export class Comparison {
  constructor(
    readonly before: Payload,
    readonly after: Payload,
    /** Also take a collection that has no key as unordered. */
    private readonly anyOrder = false,
  ) {}

  all(): Difference[] {
    return this.between(this.before.root, this.after.root)
  }

  between(before: Match | undefined, after: Match | undefined): Difference[] {
    if (!before || !after) return before || after ? [{ before, after }] : []
    if (isIdentical(before.value, after.value)) return []
    if (!areAlike(before, after)) {
      const areScalars = !isContainer(before.value) && !isContainer(after.value)
      return areScalars && this.print(before, 'before') === this.print(after, 'after')
        ? []
        : [{ before, after }]
    }
    if (holdsAnotherItem(this.before, before, this.after, after)) return [{ before, after }]
    if (!Array.isArray(before.value) || isPositional(this.before, before))
      return this.betweenObjects(before, after)
    const collection = this.before.game.collectionAt(pathOf(before))
    return collection && (collection.key || this.anyOrder)
      ? this.betweenCollections(collection, childrenOf(before), childrenOf(after))
      : this.betweenKeyless(childrenOf(before), childrenOf(after))
  }

  /** Compares elements that have no key, by their content and order. */
  betweenRuns(before: readonly Match[], after: readonly Match[]): Difference[] {
    if (before.length === 0 || after.length === 0) return unpaired(before, after)
    const hunks = hunksBetween(
      before.map((element) => this.print(element, 'before')),
      after.map((element) => this.print(element, 'after')),
    )
    return hunks.flatMap((hunk) =>
      isReplacement(hunk)
        ? this.between(before[hunk.start], after[hunk.newStart])
        : unpaired(before.slice(hunk.start, hunk.end), after.slice(hunk.newStart, hunk.newEnd)),
    )
  }

  /** Items that say where they lie are in no order, so they pair up wherever they are in the list. */
  private betweenKeyless(before: Match[], after: Match[]): Difference[] {
    const pairing = new Pairing(before, after)
    for (const nameOf of LOOSE_ITEM_NAMES) pairing.by((element, side) => nameOf(this[side], element))
    return [
      ...pairing.pairs.flatMap(([old, fresh]) => this.between(old, fresh)),
      ...this.betweenRuns(pairing.before, pairing.after),
    ]
  }

  private betweenObjects(before: Match, after: Match): Difference[] {
    const old = fieldsOf(this.before, before)
    const fresh = fieldsOf(this.after, after)
    return [...new Set([...old.keys(), ...fresh.keys()])].flatMap((name) =>
      this.between(old.get(name), fresh.get(name)),
    )
  }

  private betweenCollections(collection: Collection, before: Match[], after: Match[]): Difference[] {
    const pairing = new Pairing(before, after)
    const keyOf = (element: Match, side: 'before' | 'after'): string | undefined =>
      collection.key && this[side].elementsOf(collection).keyOf(element)
    pairing.by(keyOf, true)
    // Equal elements have equal keys, so one whose key the other side lacks is not worth a fingerprint.
    const mayPair = (key: string | undefined): boolean =>
      key === undefined ||
      [this.before, this.after].every((payload) => payload.elementsOf(collection).byKey.has(key))
    pairing.by((element, side) => (mayPair(keyOf(element, side)) ? this.print(element, side) : undefined))
    pairing.by((element, side) => keyOf(element, side) ?? '')
    return [
      ...pairing.pairs.flatMap(([old, fresh]) => this.between(old, fresh)),
      ...unpaired(pairing.before, pairing.after),
    ]
  }

  private print(match: Match, side: 'before' | 'after'): string {
    return fingerprint(this[side], match)
  }
}

function unpaired(removed: readonly Match[], added: readonly Match[]): Difference[] {
  return [...removed.map((before) => ({ before })), ...added.map((after) => ({ after }))]
}
