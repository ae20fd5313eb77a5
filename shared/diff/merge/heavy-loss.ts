import type { Collection } from '../../formats/project/game-model'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { isContainer } from '../../json/value'
import { describePlace } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Change } from '../change'
import { diffAligned, withIdsOf } from '../diff'
import { idOwners } from '../ids'

/** Below these, losing most of a list is ordinary play: two potions drunk, four quests handed in. */
const FEWEST_OWNED_GONE = 3
const FEWEST_ENTRIES_GONE = 5

/**
 * The changes, and a description of any loss too large for ordinary play. Capturing a game that is still loading
 * causes such losses.
 */
export function changesAndLosses(before: Payload, after: Payload): { changes: Change[]; losses: string[] } {
  const renamed = withIdsOf(before, after)
  const changes = diffAligned(before, renamed)
  const losses = [
    ...idOwners(before.game).flatMap((collection) => ownedLoss(before, renamed, collection)),
    ...shrunkLists(before, renamed, before.root),
    ...changes.filter(({ lost }) => lost).map(({ message }) => message),
  ]
  return { changes, losses }
}

function ownedLoss(before: Payload, after: Payload, collection: Collection): string[] {
  const ids = [...before.elementsOf(collection).byKey.keys()]
  const left = after.elementsOf(collection).byKey
  const gone = ids.filter((id) => !left.has(id)).length
  const isHeavy = gone * 2 > ids.length && (gone >= FEWEST_OWNED_GONE || (gone > 1 && left.size === 0))
  const [list] = before.select(collection.path)
  return isHeavy && list ? [inWords(before, list, gone, ids.length)] : []
}

/** The other lists and maps of a save, down to the first list on each path. */
function shrunkLists(before: Payload, after: Payload, match: Match): string[] {
  const path = pathOf(match)
  const collection = before.game.collectionAt(path)
  if ((!collection || collection.members) && !Array.isArray(match.value))
    return childrenOf(match).flatMap((field) => shrunkLists(before, after, field))
  // Skip lists with generated keys: they hold the owned items, which are counted separately, or their placements.
  if (collection?.generatedKey) return []
  const count = sizeOf(match)
  const gone = count - sizeOf(after.at(path))
  return gone >= FEWEST_ENTRIES_GONE && gone * 2 > count ? [inWords(before, match, gone, count)] : []
}

function sizeOf(match: Match | undefined): number {
  return isContainer(match?.value) ? Object.keys(match.value).length : 0
}

function inWords(payload: Payload, list: Match, gone: number, count: number): string {
  return `${describePlace(payload, pathOf(list))}: ${gone} of ${count} gone`
}
