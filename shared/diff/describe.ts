import { capitalize } from '../base/wording'
import { childrenOf, pathOf, type Match, type Pattern } from '../json/pattern'
import { toPointer } from '../json/pointer'
import { isContainer } from '../json/value'
import { Inventory } from '../payload/containers/inventory'
import { isEmptyState } from '../payload/empty'
import { describePlace, labelOf, sectionOf, subjectOf, trailOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { collectionOf, holderOf } from '../payload/references'
import type { Change } from './change'
import type { Comparison, Difference } from './differences'
import { findMoves, spotInWords } from './moves'
import { placedAt, type Placed } from './placed'
import { contrast, detailsOf, valueInWords } from './value-words'

type Wording = Pick<Change, 'message' | 'place' | 'before' | 'after' | 'lost'>

/** Puts differences into the game's words. An added or removed item and its placement count as one change. */
export function describeDifferences(sides: Comparison, differences: readonly Difference[]): Change[] {
  const { moves, rest } = findMoves(sides, differences)
  const changes = rest.flatMap((difference): Change[] => {
    const { before, after } = difference
    const [payload, other, match] = before
      ? [sides.before, sides.after, before]
      : [sides.after, sides.before, after]
    if (!match || (!(before && after) && followsItsItem(payload, other, match))) return []
    const path = pathOf(match)
    const kind = !before ? 'added' : after ? 'changed' : 'removed'
    const wording =
      lostState(sides, difference) ??
      placeChanged(sides, difference) ??
      (before && after
        ? changed(sides, before, after)
        : cameOrWent(payload, match, before ? 'removed' : 'added'))
    const section = sectionOf(payload, path)
    return [{ kind, ...wording, section, path: toPointer(path), subject: subjectOf(payload, path) }]
  })
  return [...moves, ...changes]
}

/** A fixed place that was filled, emptied or given to another item, as in "Head: empty → Iron Cap". */
function placeChanged(sides: Comparison, difference: Difference): Wording | undefined {
  const [was, is] = [placedAt(sides.before, difference.before), placedAt(sides.after, difference.after)]
  const [payload, placed] = was ? [sides.before, was] : [sides.after, is]
  if (!placed || !(placed.container.isKeyed || placed.container.rule.empty)) return undefined
  if (typeof placed.element.step === 'number' && !(was && is)) return undefined
  const nameOf = (side: Payload, one: Placed | undefined): string =>
    one?.occupant ? Inventory.of(side).nameOf(one.occupant) : 'empty'
  const [before, after, place] = [
    nameOf(sides.before, was),
    nameOf(sides.after, is),
    spotInWords(payload, placed),
  ]
  return before === after ? undefined : { message: `${place}: ${before} → ${after}`, place, before, after }
}

function changed(sides: Comparison, old: Match, fresh: Match): Wording {
  const [before, after] = contrast(sides.before, old, sides.after, fresh)
  const slot = old.parent && occupantOf(sides.before, old.parent)?.step === old.step ? old.parent : undefined
  // "Head: Iron Sallet" says enough; the name of the slot's field adds nothing.
  const place = placeOf(sides.before, slot ?? old)
  return { message: `${place}: ${before} → ${after}`, place, before, after }
}

function cameOrWent(payload: Payload, match: Match, kind: 'added' | 'removed'): Wording {
  const place = placeOf(payload, match)
  const side = kind === 'added' ? 'after' : 'before'
  const occupant = occupantOf(payload, match)
  if (occupant) {
    const name = valueInWords(payload, occupant)
    return {
      message: `${place}: ${kind === 'added' ? `empty → ${name}` : `${name} → empty`}`,
      place,
      [side]: name,
    }
  }
  const collection = collectionOf(payload, match)
  if (!collection) {
    const value = valueInWords(payload, match)
    const list = typeof match.step === 'number' && match.parent ? placeOf(payload, match.parent) : undefined
    const message = list ? `${list}: ${value} ${kind}` : `${place} ${kind}: ${value}`
    return { message, place: list ?? place, [side]: value }
  }
  const placed = placedAt(payload, match)
  const details = placed
    ? spotInWords(payload, placed)
    : isContainer(match.value)
      ? detailsOf(payload, match)
      : ''
  const name = labelOf(payload, collection, match) + (details && ` (${details})`)
  const owner = ownerOf(payload, match)
  const message = owner
    ? `${placeOf(payload, owner)}: ${collection.noun} ${name} ${kind}`
    : `${capitalize(collection.noun)} ${kind}: ${name}`
  const kindOfThing = capitalize(collection.noun)
  return { message, place: owner ? `${placeOf(payload, owner)} › ${kindOfThing}` : kindOfThing, [side]: name }
}

/** Reports required state that was emptied on an element that still exists, as in "Emberfall: Remnant state lost". */
function lostState(sides: Comparison, { before, after }: Difference): Wording | undefined {
  if (!before || (after && !isEmptyState(after.value))) return undefined
  const payload = sides.before
  const state = stateIn(payload, before)
  if (!state) return undefined
  const holder = holderOf(payload, state)
  const owner = holder && ownerOf(payload, holder)
  if (pathOf(before).length <= pathOf(owner ?? holder ?? payload.root).length) return undefined
  const [name = '', ...outer] = trailOf(payload, pathOf(state)).reverse()
  const what = holder && holder !== state ? `${outer.shift()} ${name.toLowerCase()}` : name
  const message = `${outer.length > 0 ? `${outer.reverse().join(' › ')}: ` : ''}${what} lost`
  const wording = {
    message,
    place: placeOf(payload, state),
    before: valueInWords(payload, state),
    lost: true,
  } as const
  return after ? { ...wording, after: 'empty' } : wording
}

function stateIn(payload: Payload, match: Match): Match | undefined {
  const { game } = payload
  const path = pathOf(match)
  return game
    .rulesOf('notEmpty')
    .flatMap((rule) => {
      const { steps } = game.pattern(rule.path)
      return payload
        .select(toPointer(steps.slice(path.length)), match)
        .filter((found) => game.pattern(rule.path).matches(pathOf(found)))
    })
    .find(({ value }) => !isEmptyState(value))
}

/** The field of a slot or socket that refers to the item in it. */
function occupantOf(payload: Payload, element: Match): Match | undefined {
  const key = collectionOf(payload, element)?.key
  if (!key) return undefined
  const places = itemPlaces(payload)
  const references = childrenOf(element).filter((field) => {
    const path = pathOf(field)
    return !key.includes(String(field.step)) && places.some((place) => place.matches(path))
  })
  return references.length === 1 ? references[0] : undefined
}

function itemPlaces({ game }: Payload): Pattern[] {
  const places = [
    ...game.rulesOf('placedOnce').flatMap(({ paths }) => paths),
    ...game.rulesOf('slot').map(({ collection, item }) => `${game.collection(collection).path}/*/${item}`),
  ]
  return places.map((place) => game.pattern(place))
}

/** Whether an element only says where an item lies, and that item is missing from `other` too. */
function followsItsItem(payload: Payload, other: Payload, element: Match): boolean {
  const collection = collectionOf(payload, element)
  const [key] = collection?.key ?? []
  if (!collection || key === undefined) return false
  const items = payload.game.referredCollection(collection, key)
  const reference = payload.field(element, key)
  if (!items || !payload.elementsOf(items).follow(reference) || !reference) return false
  return !other.elementsOf(items).byKey.has(payload.idOf(reference))
}

/** The element of an outer collection that `element` belongs to. */
function ownerOf(payload: Payload, element: Match): Match | undefined {
  return element.parent && holderOf(payload, element.parent)
}

function placeOf(payload: Payload, match: Match): string {
  return describePlace(payload, pathOf(match))
}
