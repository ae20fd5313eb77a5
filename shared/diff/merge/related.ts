import { groupBy } from '../../base/group-by'
import { PlaceMap, type Match } from '../../json/pattern'
import type { Payload } from '../../payload/payload'
import { selectIds } from '../../payload/references'
import { mentionsOf } from '../ids'
import type { Step } from './step'
import { mapVersions, VERSIONS, type Versions } from './versions'

/**
 * Groups the steps that only make sense together: an item with the places that hold it, the two ends of a move,
 * a quest that leaves one list for another. Taking each group whole from either side leaves no dangling reference.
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
    for (const topic of VERSIONS.flatMap((version) =>
      step[version].flatMap((match) => topics[version].get(match) ?? []),
    )) {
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
  return topics
}
