import { freeName, humanize } from '../../base/wording'
import type { StripRule } from '../../formats/project/strip-rules'
import { ANY } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import { isDistinctive } from '../../strip/id-shapes'
import { shapeDoubts, withClocksTogether } from './doubts'
import { id, hasPersonalShape, namingPlace, suspectKeys, suspectValues } from './identity'
import { withLinksIntact } from './links'
import type { Suspicion } from './proposal'
import type { Place } from './survey'
import { textsOf, type Suspect } from './suspect'
import { looksGenerated } from './value-shapes'
import { wordsOf } from './words'

/** Every place of the samples that holds, or may hold, identity or wall-clock time. */
export function findSuspects(root: Place): Suspect[] {
  const places = root.all()
  const direct = places.flatMap((place) =>
    [suspectValues(place), suspectKeys(place)].flatMap((suspicion) =>
      suspicion ? { place, suspicion } : [],
    ),
  )
  const named = withoutDecoratedIds(withoutGameplayReferences(direct, places))
  const known = [...named, ...copiesOf(named, places)]
  const doubts = shapeDoubts(places, known, privateValues(known))
  return withClocksTogether(withLinksIntact([...known, ...doubts], places))
}

/** One rule for each field name, however many places have it. A doubtful rule names its question. */
export function stripRulesFor(suspects: readonly Suspect[], takenIds: readonly string[] = []): StripRule[] {
  const rules = new Map<string, StripRule>()
  const questions = new Map<Place | undefined, string | undefined>()
  const leadsFirst = [...suspects].sort((a, b) => Number(!!a.askedWith) - Number(!!b.askedWith))
  for (const { place, suspicion, askedWith } of leadsFirst) {
    const { reason, ...how } = suspicion
    const words = titleWords(place, suspicion)
    const shared = questions.get(askedWith)
    const group = JSON.stringify([words, how, shared])
    let rule = rules.get(group)
    if (!rule) {
      const ruleId = freeName(words.join('-'), [...takenIds, ...[...rules.values()].map(({ id }) => id)], '-')
      rule = { id: ruleId, label: humanize(words.join('-')), reason, paths: [], ...how }
      if (how.optional) rule.question = shared ?? ruleId
      rules.set(group, rule)
    }
    rule.paths.push(suspicion.keys ? toPointer([...place.steps, ANY]) : place.pattern)
    questions.set(place, rule.question)
  }
  return [...rules.values()]
}

/** The values at the suspected places, apart from times. */
export function privateValues(suspects: readonly Suspect[]): Set<string> {
  return new Set(suspects.filter(({ suspicion }) => suspicion.search !== false).flatMap(textsOf))
}

/** An "ownerId" whose values are the ids of chests or vehicles is a link between game objects. */
function withoutGameplayReferences(suspects: Suspect[], places: readonly Place[]): Suspect[] {
  const suspected = new Set(suspects.map(({ place }) => place))
  const objectIds = new Set(
    places
      .filter(
        (place) =>
          place.repeater && !suspected.has(place) && /^(_|instance|entity)?_?(g?u*id)$/i.test(place.name),
      )
      .flatMap((place) => place.filled.map(String)),
  )
  return suspects.filter(
    (suspect) =>
      !/owner|host|creator|machine|platform|device|member/i.test(suspect.place.name) ||
      suspect.suspicion.keys ||
      !textsOf(suspect).some((text) => objectIds.has(text) && !hasPersonalShape(text)),
  )
}

/** Stripping finds an id inside "player-<id>" by itself, and keeps the prefix that the game may rely on. */
function withoutDecoratedIds(suspects: Suspect[]): Suspect[] {
  const ids = [...sureIds(suspects)].filter(isDistinctive)
  const isDecorated = (text: string): boolean =>
    ids.some((id) => text.length > id.length && text.includes(id))
  return suspects.filter((suspect) => {
    const texts = textsOf(suspect)
    return suspect.suspicion.fresh !== 'id' || texts.length === 0 || !texts.every(isDecorated)
  })
}

function sureIds(suspects: readonly Suspect[]): Set<string> {
  const sure = suspects.filter(({ suspicion }) => suspicion.fresh === 'id' && !suspicion.optional)
  return new Set(sure.flatMap(textsOf).filter(looksGenerated))
}

/** Places that only repeat an id, whatever they are called. In another save they may hold somebody else's. */
function copiesOf(suspects: readonly Suspect[], places: readonly Place[]): Suspect[] {
  const ids = sureIds(suspects)
  const copies = places.flatMap((place): Suspect[] => [
    { place, suspicion: id('Repeats the id of a person or character.') },
    { place, suspicion: { ...id('The keys are the ids of people or characters.'), keys: true } },
  ])
  return copies.filter((copy) => {
    const { place, suspicion } = copy
    const texts = suspicion.keys || place.isLeaf ? textsOf(copy) : []
    const isKnown = (other: Suspect): boolean =>
      other.place === place && other.suspicion.keys === suspicion.keys
    return (
      texts.length > 0 &&
      texts.every((text) => ids.has(text)) &&
      !/seed/i.test(place.name) &&
      !suspects.some(isKnown)
    )
  })
}

function titleWords(place: Place, { keys, optional }: Suspicion): string[] {
  if (keys) return [...wordsOf(place.name), 'keys']
  const named = namingPlace(place)
  const words = wordsOf(named.name)
  if (words.length === 0) return ['value']
  const isBare = words.join('') === 'id' || (words.join('') === 'name' && !optional)
  if (!isBare) return words
  const owner = wordsOf(named.parent?.name ?? '')
  return owner.at(-1) === words[0] ? owner : [...owner, ...words]
}
