import type { Collection } from '../../formats/project/game-model'
import type { RuleOf } from '../../formats/project/rules'
import { childrenOf, type Match } from '../../json/pattern'
import { labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { placeOf, removal, type Fault } from './fault'

export function unique(payload: Payload, rule: RuleOf<'unique'>): Fault[] {
  const collection = payload.game.collection(rule.collection)
  const elements = payload.elementsOf(collection)
  const lists = payload.select(collection.path)
  if ((rule.acrossLists || lists.length === 1) && !elements.hasRepeatedKeys) return []
  const groups = rule.acrossLists ? [elements.all] : lists.map(childrenOf)
  const faults: Fault[] = []
  for (const group of groups) {
    if (group.length < 2) continue
    const firsts = new Map<string, Match>()
    for (const element of group) {
      const key = elements.keyOf(element)
      if (key === undefined) continue
      const first = firsts.get(key)
      if (first) faults.push(repetition(payload, collection, first, element))
      else firsts.set(key, element)
    }
  }
  return faults
}

function repetition(payload: Payload, collection: Collection, first: Match, repeat: Match): Fault {
  const message = collection.generatedKey
    ? `${placeOf(payload, repeat)} has the same id as another ${collection.noun}, ${labelOf(payload, collection, first)}.`
    : `${placeOf(payload, repeat)} is listed more than once in ${placeOf(payload, repeat.parent ?? repeat)}.`
  // No quick fix if the elements differ: a person has to choose between them.
  const isExactCopy = (): boolean => JSON.stringify(first.value) === JSON.stringify(repeat.value)
  return {
    code: 'duplicate-id',
    at: repeat,
    message,
    fix: () => (isExactCopy() ? removal('Remove the exact copy', repeat) : undefined),
  }
}
