import { addToGroup } from '../base/group-by'
import { appliedRules } from '../formats/project/strip-rules'
import type { Path } from '../json/pointer'
import type { Payload } from '../payload/payload'
import { counterOf, guidDigits, isBlank, placeholder } from './id-shapes'
import { usesPseudonyms } from './neutral'
import { Selection, sightingsIn, type Sighting } from './selection'

/** A key that is the same for every spelling of one id. */
export function pseudonymKey(id: string): string {
  return guidDigits(id) ?? id.toLowerCase()
}

/**
 * Numbers each distinct id. An id keeps the number that `recall` knows for it, or else takes that of the
 * stand-in in the previous capture whose records look most like its own, or else the next free one.
 */
export function numberIds(
  sightings: readonly Sighting[],
  previous: readonly Sighting[],
  recall: (key: string) => number | undefined,
): Map<string, number> {
  const numbers = new Map<string, number>()
  const taken = new Set(sightings.map(({ text }) => counterOf(text)))
  const assign = (key: string, number: number | undefined): void => {
    if (number === undefined || numbers.has(key) || taken.has(number)) return
    numbers.set(key, number)
    taken.add(number)
  }
  const ids = traitsBy(sightings, (text) =>
    isBlank(text) || counterOf(text) ? undefined : pseudonymKey(text),
  )
  const standIns = traitsBy(previous, counterOf)

  for (const key of ids.keys()) assign(key, recall(key))
  for (const { key, number } of likenesses(ids, standIns)) assign(key, number)
  let next = 1
  for (const key of ids.keys()) {
    for (; !numbers.has(key); next++) if (!standIns.has(next)) assign(key, next)
  }
  return numbers
}

/** Captures count from 1, so a player whom the next one brings is not taken for one who was added by hand. */
const FIRST_HAND_MADE = 9001

/** An unused stand-in in the shape of `id`, if the value or key at `path` must be one. */
export function newStandIn(payload: Payload, path: Path, isKey: boolean, id: string): string | undefined {
  const selection = Selection.of(appliedRules(payload.game.settings.strip, []))
  const rule = path.reduce((here: Selection, step) => here.below(step), selection).ruleFor(isKey)
  if (!rule || !usesPseudonyms(rule)) return undefined
  const taken = new Set(sightingsIn(payload.document.root, selection).map(({ text }) => counterOf(text)))
  let number = FIRST_HAND_MADE
  while (taken.has(number)) number++
  return placeholder(id, number)
}

function traitsBy<Key>(
  sightings: readonly Sighting[],
  keyOf: (text: string) => Key | undefined,
): Map<Key, Set<string>> {
  const traits = new Map<Key, Set<string>>()
  for (const { rule, text, record } of sightings) {
    const key = usesPseudonyms(rule) ? keyOf(text) : undefined
    if (key === undefined) continue
    const own = traits.get(key) ?? new Set()
    traits.set(key, own.add(rule.id))
    if (!record.isContainer) own.add(`${rule.id}=${record.text}`)
    // The other elements of a list say nothing about one id in it.
    for (const { key: field, node } of record.kind === 'object' ? record.members : []) {
      if (!node.isContainer) own.add(`${rule.id}/${field}=${node.text}`)
    }
  }
  return traits
}

/** Traits shared by more stand-ins than this are ignored: they say little, and would take quadratic time. */
const MAX_SHARERS = 50

/** Pairs of an id and a stand-in, most alike first. A trait counts for less the more stand-ins share it. */
function likenesses(
  ids: Map<string, Set<string>>,
  standIns: Map<number, Set<string>>,
): { key: string; number: number }[] {
  const sharers = new Map<string, number[]>()
  for (const [number, traits] of standIns) {
    for (const trait of traits) addToGroup(sharers, trait, number)
  }
  const pairs = [...ids].flatMap(([key, traits]) => {
    const scores = new Map<number, number>()
    for (const trait of traits) {
      const numbers = sharers.get(trait) ?? []
      for (const number of numbers.length > MAX_SHARERS ? [] : numbers)
        scores.set(number, (scores.get(number) ?? 0) + 1 / numbers.length)
    }
    return [...scores].map(([number, score]) => ({ key, number, score }))
  })
  return pairs.sort((a, b) => b.score - a.score)
}
