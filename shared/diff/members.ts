import { groupBy } from '../base/group-by'
import { childrenOf, type Match } from '../json/pattern'
import { isObject } from '../json/value'
import type { Payload } from '../payload/payload'

/** Whether both are lists or both are objects, so that their members can be compared. */
export function areAlike(a: Match, b: Match): boolean {
  return Array.isArray(a.value) ? Array.isArray(b.value) : isObject(a.value) && isObject(b.value)
}

/** An object's fields by name, as the game reads names. */
export function fieldsOf(payload: Payload, object: Match | undefined): Map<string, Match> {
  const fields = new Map<string, Match>()
  for (const field of object ? childrenOf(object) : []) {
    const name = payload.fold(String(field.step))
    fields.set(fields.has(name) ? `\0${field.step}` : name, field)
  }
  return fields
}

/** Pairs up the items of two lists in several passes. Each pass sees only the items that are still unpaired. */
export class Pairing<Item> {
  readonly pairs: [before: Item, after: Item][] = []

  constructor(
    public before: readonly Item[],
    public after: readonly Item[],
  ) {}

  /** Items with equal keys pair up in order; with `onlyUnique`, only where there is no choice. */
  by(keyOf: (item: Item, side: 'before' | 'after') => string | undefined, onlyUnique = false): void {
    if (this.before.length === 0 || this.after.length === 0) return
    const candidates = groupBy(this.after, (item) => keyOf(item, 'after'))
    this.add(
      [...groupBy(this.before, (item) => keyOf(item, 'before'))].flatMap(([key, group]) => {
        const others = candidates.get(key) ?? []
        if (onlyUnique && (group.length > 1 || others.length > 1)) return []
        return group.slice(0, others.length).map((item, at): [Item, Item] => [item, others[at] as Item])
      }),
    )
  }

  add(pairs: readonly [Item, Item][]): void {
    const taken = new Set(pairs.flat() as Item[])
    for (const pair of pairs) this.pairs.push(pair)
    this.before = this.before.filter((item) => !taken.has(item))
    this.after = this.after.filter((item) => !taken.has(item))
  }
}
