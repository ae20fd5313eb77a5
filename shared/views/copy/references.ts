import { capitalize } from '../../base/wording'
import { pathOf } from '../../json/pattern'
import { describePlace, describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { collectionOf, holderOf, releasePatch, selectIds, type Use } from '../../payload/references'
import { Inventory } from '../../payload/containers/inventory'
import type { GestureBuilder } from '../gesture'

/** The references that point at nothing. */
export function danglingIn(payload: Payload): Use[] {
  const { game } = payload
  return game.rulesOf('reference').flatMap((rule) => {
    const elements = payload.elementsOf(game.collection(rule.collection))
    return selectIds(payload, rule)
      .filter((reference) => !elements.follow(reference))
      .map((reference) => ({ rule, reference }))
  })
}

/** Takes away the references that a copy has left dangling, and names them. Those that dangled `before` stay. */
export function settleReferences(builder: GestureBuilder, before: Payload): string[] {
  const { payload } = builder
  const wasBroken = new Set(danglingIn(before).map(({ reference }) => before.idOf(reference)))
  const uses = danglingIn(payload).filter(({ reference }) => !wasBroken.has(payload.idOf(reference)))
  if (uses.length === 0) return []
  const items = new Set(Inventory.of(payload).containers.map((container) => container.items))
  // An item that only refers to another outlives it.
  const gently = ({ rule, reference }: Use): Use => {
    const holder = holderOf(payload, reference)
    const collection = holder && collectionOf(payload, holder)
    return collection && items.has(collection)
      ? { rule: { ...rule, whenGone: 'clear' }, reference }
      : { rule, reference }
  }
  builder.apply(releasePatch(payload, uses.map(gently)))
  return uses.map(({ reference }) => {
    const path = pathOf(reference)
    const old = before.at(path)
    const target =
      old?.value === reference.value ? describeValue(before, old) : 'something that was not copied'
    return `${capitalize(describePlace(payload, path))} is cleared, since it referred to ${target}.`
  })
}
