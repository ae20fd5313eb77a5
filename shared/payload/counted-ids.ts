// Ids that a game counts up, such as 7 or "item_7", and the counter that it keeps for them.

import type { Collection } from '../formats/project/game-model'
import type { Operation } from '../json/patch'
import { pathOf } from '../json/pattern'
import type { Payload } from './payload'

const COUNTED = /^([a-z]+[_:#-]?)?(\d{1,20})$/i

export function isCounted(id: string): boolean {
  return COUNTED.test(id)
}

/** A counted id with another number, keeping its prefix and any leading zeros. */
export function withNumber(id: string, number: bigint): string {
  return id.replace(/\d+$/, (old) => String(number).padStart(old.startsWith('0') ? old.length : 0, '0'))
}

/** The first number that no element has and that the game has not given out. */
export function nextNumber(payload: Payload, collection: Collection): bigint {
  const counter = collection.counter === undefined ? undefined : payload.select(collection.counter)[0]?.value
  const [unused, stated] = [
    firstUnused(payload, collection),
    Number.isInteger(counter) ? BigInt(Number(counter)) : 0n,
  ]
  return stated > unused ? stated : unused
}

/** Moves counters past the ids that `after` added, which the game would otherwise give out again. */
export function advanceCounters(before: Payload, after: Payload): Operation[] {
  return [...after.game.collections.values()].flatMap((collection): Operation[] => {
    const [counter] = collection.counter === undefined ? [] : after.select(collection.counter)
    if (typeof counter?.value !== 'number') return []
    const next = firstUnused(after, collection)
    const isBehind = next > counter.value && next > firstUnused(before, collection)
    return isBehind ? [{ op: 'replace', path: pathOf(counter), json: String(next) }] : []
  })
}

function firstUnused(payload: Payload, collection: Collection): bigint {
  let highest = 0n
  for (const key of payload.elementsOf(collection).byKey.keys()) {
    const number = BigInt(COUNTED.exec(key)?.[2] ?? 0)
    if (number > highest) highest = number
  }
  return highest + 1n
}
