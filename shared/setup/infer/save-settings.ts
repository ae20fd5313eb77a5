import type { ProjectSettings } from '../../formats/project/settings'
import type { Place } from './survey'
import { wordsOf } from './words'

type SaveSettings = ProjectSettings['save']

const SAVE_VERSION =
  /^(save|savegame|savefile|savedata|saveformat|format|fileformat|file|schema|data)(version|ver)$/
/** A larger plain "version" is more likely the number of a build, which changes when the format does not. */
const LARGEST_PLAIN_VERSION = 999

export function findVersion(root: Place): SaveSettings['version'] {
  const candidates = singleFields(root).filter(
    ({ values, steps }) =>
      values.every(Number.isSafeInteger) &&
      (steps.length === 1 || /^_*(header|meta|info|save)/i.test(steps.at(-2) ?? '')),
  )
  const isSmall = ({ values }: Place): boolean =>
    values.every((value) => Number(value) <= LARGEST_PLAIN_VERSION)
  const place = named(candidates, SAVE_VERSION) ?? named(candidates.filter(isSmall), /^version$/)
  return place && { path: place.pattern, current: Math.max(...place.values.map(Number)) }
}

export function findSummary(root: Place): SaveSettings['summary'] {
  const fields = singleFields(root)
  const texts = fields.filter(({ filled }) => typeof filled[0] === 'string')
  const numbers = fields.filter(({ values }) => typeof values[0] === 'number')
  return {
    name: named(texts, /^(character|char|player|hero)?name$/)?.pattern,
    classTag: named(texts, /^(player|character|hero)?class(name|id|tag|templateid)?$/)?.pattern,
    playTimeSeconds: named(numbers, /^(total)?(playtime|timeplayed)(seconds|secs?)?$|^secondsplayed$/)
      ?.pattern,
    location: named(texts, /^(current)?(location|scene|zone|map|area|level|node)(name|id)?$/)?.pattern,
  }
}

/** Detects Unreal, which reads keys ignoring case, by how the save writes tags, dates and flags. */
export function looksLikeUnreal(root: Place): boolean {
  const places = root.all()
  const hasCaseTwins = places.some(({ fields, keys }) => {
    const names = new Set([...fields.keys(), ...keys])
    return new Set([...names].map((name) => name.toLowerCase())).size < names.size
  })
  const isUnrealDate = (value: unknown): boolean => /^\d{4}\.\d\d\.\d\d-\d\d\.\d\d\.\d\d$/.test(String(value))
  const hasSign = ({ name, values, isLeaf }: Place): boolean =>
    name === 'gameplayTags' ||
    (/^b[A-Z]/.test(name) && typeof values[0] === 'boolean') ||
    (isLeaf && isUnrealDate(values[0]))
  return !hasCaseTwins && places.some(hasSign)
}

/** The plain fields near the top that occur once in a save. */
function singleFields(root: Place): Place[] {
  return root.all().filter((place) => place.isLeaf && !place.repeater && place.steps.length <= 3)
}

function named(places: readonly Place[], name: RegExp): Place | undefined {
  return places.find((place) => name.test(wordsOf(place.name).join('')))
}
