// Resetting gives every record the same value, so a value that links records gets a stand-in, or stays.

import { addToGroup } from '../../base/group-by'
import { isDistinctive } from '../../strip/id-shapes'
import { hasPersonalShape } from './identity'
import type { Suspicion } from './proposal'
import type { Place } from './survey'
import { textsOf, type Suspect } from './suspect'
import { NETWORK_ADDRESS, SMALL_NUMBER } from './value-shapes'
import { anyOf, wordsOf } from './words'

const isPersonWord = anyOf('owner by author creator player user host leader sender')

/** A place whose values, or keys, all repeat those of a suspect. */
interface Echo {
  place: Place
  keys: true | undefined
}

/** Changes the suspects whose values recur, and adds the places that have to change with them. */
export function withLinksIntact(suspects: readonly Suspect[], places: readonly Place[]): Suspect[] {
  const echoesOf = echoFinder(places)
  const settled = new Map<string, Suspect>()
  const keyOf = (place: Place, keys: boolean | undefined): string => `${keys ?? false} ${place.pattern}`
  for (const suspect of withSharedFields(suspects))
    settled.set(keyOf(suspect.place, suspect.suspicion.keys), suspect)
  const suspectAt = ({ place, keys }: Echo): Suspect | undefined => settled.get(keyOf(place, keys))

  for (const key of [...settled.keys()]) {
    const suspect = settled.get(key) as Suspect
    if (suspect.askedWith || suspect.suspicion.keys) continue
    // A place that is surely stripped as well is a second copy, and no link.
    const echoes = echoesOf(suspect).filter(
      (echo) => echo.keys || (suspectAt(echo)?.suspicion.optional ?? !suspectAt(echo)),
    )
    for (const linked of echoes.length > 0 ? link(suspect, echoes) : []) {
      const at = keyOf(linked.place, linked.suspicion.keys)
      const before = settled.get(at)
      if (at === key || !before || before.suspicion.optional) settled.set(at, linked)
    }
  }
  return [...settled.values()]
}

/** A "characterName" that doors and chests have too may name a sprite, also where the player has it. */
function withSharedFields(suspects: readonly Suspect[]): Suspect[] {
  const shared = suspects.filter(
    ({ place, suspicion }) => suspicion.optional && place.repeater && /char(acter)?_?name/i.test(place.name),
  )
  return suspects.map((suspect) => {
    if (!shared.some(({ place }) => place.name === suspect.place.name)) return suspect
    const reason = "Named like a character's name, but things that are not people have it too."
    return { ...suspect, suspicion: { mode: 'pseudonym', optional: true, reason } }
  })
}

function echoFinder(places: readonly Place[]): (suspect: Suspect) => Echo[] {
  const byFirstText = new Map<string, { echo: Echo; texts: string[] }[]>()
  for (const place of places) {
    for (const keys of [undefined, true] as const) {
      const texts = keys ? place.keys : place.filled.map(String)
      if (texts[0] !== undefined) addToGroup(byFirstText, texts[0], { echo: { place, keys }, texts })
    }
  }
  return (suspect) => {
    // Small numbers, such as the parts of a date, recur by chance.
    const own = new Set(textsOf(suspect).filter((text) => !SMALL_NUMBER.test(text)))
    return [...own]
      .flatMap((text) => byFirstText.get(text) ?? [])
      .filter(({ echo, texts }) => echo.place !== suspect.place && texts.every((text) => own.has(text)))
      .map(({ echo }) => echo)
  }
}

function link(suspect: Suspect, echoes: readonly Echo[]): Suspect[] {
  const { place, suspicion } = suspect
  const texts = textsOf(suspect)
  const isClock = suspicion.search === false
  const identifiesRecords = echoes.some(({ keys }) => keys) || (!!place.repeater && new Set(texts).size > 1)
  const together = (how: Suspicion): Suspect[] => [
    { place, suspicion: how },
    ...echoes.map((echo) => ({
      place: echo.place,
      suspicion: { ...how, keys: echo.keys },
      askedWith: place,
    })),
  ]
  if (isClock || texts.every((text) => NETWORK_ADDRESS.test(text))) {
    // Two times that agree are usually two records of one event.
    const isLink = identifiesRecords && (!isClock || echoes.some(({ keys, place }) => keys || refers(place)))
    const reason = `Reads as ${isClock ? 'a wall-clock time' : 'a network address'}, but other records refer to it. Stand-ins would keep those links.`
    if (isLink) return together({ mode: 'pseudonym', optional: true, reason })
    if (isClock) return []
  }
  const standIn: Suspicion = { ...suspicion, mode: 'pseudonym', value: undefined }
  if (suspicion.optional) return together(standIn)
  // Stripping finds a distinctive value wherever it recurs. A name is too common as text to be searched for.
  if (texts.every((text) => isDistinctive(text) || hasPersonalShape(text)))
    return identifiesRecords ? [{ place, suspicion: standIn }] : []
  const namesakes = echoes.map(({ place, keys }): Suspect => {
    const isSure = keys || wordsOf(place.name).some(isPersonWord)
    const reason = "Repeats a person's name."
    return { place, suspicion: { mode: 'pseudonym', keys, optional: !isSure || undefined, reason } }
  })
  const isLinked = namesakes.some((namesake) => !namesake.suspicion.optional)
  return isLinked ? [{ place, suspicion: standIn }, ...namesakes] : namesakes
}

function refers({ name }: Place): boolean {
  return ['id', 'ids', 'ref', 'key', 'to', 'parent'].includes(wordsOf(name).at(-1) ?? '')
}
