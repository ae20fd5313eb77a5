// A copy of one row of a list, table or tree, from this payload or another of the same game.

import { listOf } from '../../base/wording'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { fromPointer, startsWith, type Path } from '../../json/pointer'
import { describePlace } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { insertElement, isMap, nameOf } from '../elements'
import { renewIds } from '../fresh-ids'
import { GestureBuilder, type Refusal } from '../gesture'
import { versionMismatch, type Pasting } from './paste'
import { danglingIn } from './references'

/** Pastes into `list`. A row that is about something, such as a quest, replaces the row about the same thing. */
export function pasteRow(payload: Payload, source: Payload, original: Match, list: Path): Pasting | Refusal {
  const mismatch = versionMismatch(payload, source)
  if (mismatch) return mismatch
  const name = nameOf(source, original)
  const json = source.document.at(pathOf(original))?.text ?? 'null'
  const builder = new GestureBuilder(payload)
  const keepsKey = !hasOwnId(payload, list)
  const replaced = keepsKey ? sameRow(payload, source, original, list) : undefined
  const key = keepsKey && isMap(payload, list) ? String(original.step) : undefined
  if (replaced) builder.set(pathOf(replaced), json)
  const path = replaced ? pathOf(replaced) : insertElement(builder, list, json, key)
  renewIds(builder, [path])

  // Clearing such a reference could take the row with it. Left as a problem, it can be pointed elsewhere.
  const dangling = danglingIn(builder.payload)
    .map(({ reference }) => pathOf(reference))
    .filter((place) => startsWith(place, path))
    .map((place) => describePlace(builder.payload, place))
  const notes = [
    ...(replaced ? [`This preset's ${nameOf(payload, replaced)} is replaced.`] : []),
    ...(dangling.length > 0 ? [`This preset lacks what is named at ${listOf(dangling)}.`] : []),
  ]
  return { ...builder.finish(`Paste ${name}`, path), notes, pasted: [path] }
}

/** Whether the elements of `list` have generated ids, as opposed to keys that name or refer to something. */
function hasOwnId({ game }: Payload, list: Path): boolean {
  const { generatedKey, key: [field] = [] } = game.collectionAt(list) ?? {}
  return Boolean(generatedKey) && !game.linkAt([...list, 0, ...fromPointer(field ?? '')], field === undefined)
}

function sameRow(payload: Payload, source: Payload, original: Match, list: Path): Match | undefined {
  if (isMap(payload, list)) return payload.at([...list, original.step])
  const collection = payload.game.collectionAt(list)
  const key = collection?.key && source.elementsOf(collection).keyOf(original)
  const holder = payload.at(list)
  if (!collection || key === undefined || !holder) return undefined
  return childrenOf(holder).find((row) => payload.elementsOf(collection).keyOf(row) === key)
}
