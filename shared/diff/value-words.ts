import { countOf, listOf, truncate } from '../base/wording'
import { withoutFloatNoise } from '../json/number'
import { childrenOf, pathOf, type Match } from '../json/pattern'
import { isContainer } from '../json/value'
import { engineNameInWords } from '../payload/kinds'
import { describeValue, labelOf, trailOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { collectionOf } from '../payload/references'
import { choicesOf } from '../schema/variants'

const MAX_VALUE_LENGTH = 400
const MAX_DETAILS = 4

/** Any value in a few words. */
export function valueInWords(payload: Payload, match: Match): string {
  const { value } = match
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (value === '' || (isContainer(value) && Object.keys(value).length === 0)) return 'empty'
  if (!isContainer(value)) {
    if (payload.game.linkAt(pathOf(match))) return describeValue(payload, match)
    const text = payload.textOf(match)
    const words = typeof value === 'number' ? withoutFloatNoise(text) : textInWords(payload, match, text)
    return truncate(words, MAX_VALUE_LENGTH)
  }
  const collection = payload.game.collectionAt(pathOf(match))
  const members = childrenOf(match)
  if (collection && !collection.members)
    return listOf(members.map((element) => labelOf(payload, collection, element)))
  if (!Array.isArray(value)) return detailsOf(payload, match) || countOf(members.length, 'field')
  if (value.some(isContainer)) return countOf(members.length, 'entry', 'entries')
  return listOf(members.map((element) => valueInWords(payload, element)))
}

function textInWords({ game }: Payload, match: Match, text: string): string {
  const json = JSON.stringify(match.value)
  const label = choicesOf(game.shape.at(pathOf(match))).find((choice) => choice.json === json)?.label ?? text
  return engineNameInWords(label) ?? label
}

/** What sets an object apart, such as "stack size 5": its plain fields, without its name, ids and defaults. */
export function detailsOf(payload: Payload, object: Match): string {
  const collection = collectionOf(payload, object)
  const naming = [...(collection?.key ?? []), collection?.label, collection?.catalog?.id]
  return childrenOf(object)
    .filter((field) => !isContainer(field.value) && !naming.includes(String(field.step)))
    .filter((field) => payload.game.shape.at(pathOf(field)).keyword('default') !== field.value)
    .slice(0, MAX_DETAILS)
    .map((field) => `${trailOf(payload, pathOf(field)).at(-1)} ${truncate(valueInWords(payload, field))}`)
    .join(', ')
}

/** Two values in words that show how they differ, even where they share a name or a long beginning. */
export function contrast(before: Payload, old: Match, after: Payload, fresh: Match): [string, string] {
  const words: [string, string] = [valueInWords(before, old), valueInWords(after, fresh)]
  if (words[0] !== words[1]) return words
  if (before.game.linkAt(pathOf(old))?.type === 'reference') return [words[0], `another ${words[1]}`]
  const [a, b] = [before, after].map(
    (payload, at) => payload.document.at(pathOf(at === 0 ? old : fresh))?.text ?? '',
  ) as [string, string]
  let shared = 0
  while (shared < a.length && a[shared] === b[shared]) shared++
  const excerpt = (text: string): string => truncate(shared > 30 ? `…${text.slice(shared - 20)}` : text)
  return [excerpt(a), excerpt(b)]
}
