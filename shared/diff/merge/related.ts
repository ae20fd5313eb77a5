import { groupBy } from '../../base/group-by'
import { pathOf, PlaceMap, type Match } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import { Inventory } from '../../payload/containers/inventory'
import type { Payload } from '../../payload/payload'
import { collectionOf, holderOf, selectIds } from '../../payload/references'
import { mentionsOf } from '../ids'
import { identityOf, isPlaceField, placedAround, placedAt } from '../placed'
import type { Step } from './step'
import { mapVersions, VERSIONS, type Versions } from './versions'

/**
 * Groups the steps that only make sense together: an item with the places that hold it, the two ends of a move,
 * a quest in each of its lists. Taking each group whole from either side leaves no dangling reference.
 */
export function groupRelated(steps: readonly Step[], payloads: Versions<Payload>): Step[][] {
  if (steps.length < 2) return steps.map((step) => [step])
  const topics = mapVersions(payloads, (payload) => topicsOf(payload, payloads))
  // A union-find: steps with the same leader are one group.
  const leaders = steps.map((_, index) => index)
  const leaderOf = (index: number): number => {
    let at = index
    while (leaders[at] !== at) {
      // Path compression keeps later walks short.
      const next = leaders[leaders[at] as number] as number
      leaders[at] = next
      at = next
    }
    return at
  }
  const firstAbout = new Map<string, number>()
  for (const [index, step] of steps.entries()) {
    const declared = VERSIONS.flatMap((version) =>
      step[version].flatMap((match) => topics[version].get(match) ?? []),
    )
    for (const topic of [
      ...declared,
      ...(step.moves ?? []),
      ...namesListed(step, payloads),
      ...itemsMoved(step, payloads),
    ]) {
      const first = firstAbout.get(topic)
      if (first === undefined) firstAbout.set(topic, index)
      else leaders[leaderOf(index)] = leaderOf(first)
    }
  }
  const groups = groupBy(steps.entries(), ([index]) => leaderOf(index))
  return [...groups.values()].map((group) => group.map(([, step]) => step))
}

/** For each place, the topics that it or its contents mention. Steps that share a topic must be decided together. */
function topicsOf(payload: Payload, { ours, theirs }: Versions<Payload>): PlaceMap<string[]> {
  const { game } = payload
  const topics = new PlaceMap<string[]>()
  const mention = (match: Match, topic: string): void => {
    for (let at: Match | undefined = match; at; at = at.parent) {
      const known = topics.get(at)
      if (known) known.push(topic)
      else topics.set(at, [topic])
    }
  }
  for (const name of new Set(game.rulesOf('reference').map((rule) => rule.collection))) {
    const collection = game.collection(name)
    const isPlacedOnce = game.rulesOf('placedOnce').some((rule) => rule.collection === name)
    for (const { match } of mentionsOf(payload, collection)) {
      const id = payload.idOf(match)
      // References to an element that both sides have are independent, unless it may be placed only once.
      const isSettled =
        !isPlacedOnce &&
        ours.elementsOf(collection).byKey.has(id) &&
        theirs.elementsOf(collection).byKey.has(id)
      if (!isSettled) mention(match, `${name}:${id}`)
    }
  }
  for (const [index, { paths }] of game.rulesOf('disjoint').entries()) {
    for (const match of paths.flatMap((path) => selectIds(payload, { path })))
      mention(match, `\0${index}:${payload.idOf(match)}`)
  }
  const widgets = game.settings.views.tabs.flatMap((tab) => tab.widgets)
  for (const [index, widget] of widgets.entries()) {
    if (widget.type !== 'states') continue
    for (const name of new Set(widget.states.flatMap((state) => state.in))) {
      for (const [key, element] of payload.elementsOf(game.collection(name)).byKey)
        mention(element, `\0states ${index}:${key}`)
    }
  }
  return topics
}

/** All the fields that say where one item lies go together, and so do the two ends of its move between fixed places. */
function itemsMoved(step: Step, payloads: Versions<Payload>): string[] {
  return VERSIONS.flatMap((version) =>
    step[version].flatMap((match) => {
      const payload = payloads[version]
      const placed = placedAround(payload, match)
      if (!placed?.occupant) return []
      if (isPlaceField(payload, placed, match)) {
        const own = placedAround(payloads.ours, step.container)
        return own ? `\0place ${toPointer(pathOf(own.element))}` : []
      }
      if (placed !== placedAt(payload, match)) return []
      const identity = identityOf(payload, placed)
      return identitiesIn(payloads.base).has(identity) ? `\0item ${identity}` : []
    }),
  )
}

const identities = new WeakMap<Payload, Set<string>>()

function identitiesIn(payload: Payload): Set<string> {
  const found =
    identities.get(payload) ??
    new Set(
      Inventory.of(payload)
        .containers.flatMap(({ occupants }) =>
          occupants.flatMap(({ placement }) => placedAt(payload, placement) ?? []),
        )
        .map((placed) => identityOf(payload, placed)),
    )
  identities.set(payload, found)
  return found
}

/**
 * The names that a step adds to a list or takes from it. One side doing so in several lists of one owner is most likely
 * one event, such as a finished quest. That is a guess, so it never joins the two sides into a conflict.
 */
function namesListed(step: Step, payloads: Versions<Payload>): string[] {
  if (!step.container || (step.ours.length > 0 && step.theirs.length > 0)) return []
  const owner = toPointer(pathOf(holderOf(payloads.ours, step.container) ?? payloads.ours.root))
  const side = step.ours.length > 0 ? 'ours' : 'theirs'
  const payload = payloads[side]
  return step[side].flatMap((element) => {
    const name = nameOf(payload, element)
    // A small number, or nothing at all, is in many lists by chance.
    return name && /\p{L}/u.test(name) ? [`\0${step.changedBy}\0${owner}\0${name}`] : []
  })
}

function nameOf(payload: Payload, element: Match): string | undefined {
  const collection = collectionOf(payload, element)
  if (collection?.generatedKey) return undefined
  if (collection && (collection.key || typeof element.step === 'string'))
    return payload.elementsOf(collection).keyOf(element)
  return typeof element.step === 'number' && typeof element.value === 'string'
    ? payload.idOf(element)
    : undefined
}
