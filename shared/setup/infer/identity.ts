// Tells a person's identity from the gameplay data that looks like it, by field name and value shape.

import { singular, withArticle } from '../../base/wording'
import type { JsonScalar } from '../../json/value'
import { suspectClock, suspectDatePart } from './clock'
import type { Suspicion } from './proposal'
import type { Place } from './survey'
import { EMAIL, HOME_FOLDER, looksGenerated, PLATFORM_ID, WEB_TOKEN } from './value-shapes'
import { anyOf, namesCharacters, namesPeople, topicOf, wordsOf } from './words'

const ACCOUNTS = `account user steam xbox xbl psn playstation epic eos discord playfab nintendo gog google facebook apple login
  firebase gamecenter gamejolt battlenet twitch oculus cognito`
/** Words whose id always identifies a person, whatever its value looks like. */
const isAccountWord = anyOf(ACCOUNTS)
/** Words whose id may also be a slot number or game content, so the value decides. */
const isHolderWord =
  anyOf(`player character char profile owner member host creator author friend sender recipient
  platform device session client machine hardware install installation save net online cloud analytics advertising`)
const isIdWord = anyOf('id ids uid uids uuid guid identifier')
const isIdFiller = anyOf('unique persistent persistence internal')
const isAccountId = anyOf('aid xuid puid udid idfa gaid hwid')
const isUserName = anyOf('username gamertag battletag login nickname nick handle personaname surname')
const isNameOwner =
  anyOf(`${ACCOUNTS} player character char owner profile persona host creator author nick real first
  last full known computer machine device`)
const isChosenName = anyOf('save slot hero farm farmer lobby server clan guild company colony display')
const isHeading = anyOf('header meta metadata summary general hero farmer game identity')
const PASSWORDS = 'password passwd pwd passphrase jwt'
const isPassword = anyOf(PASSWORDS)
const isCredential = anyOf(`${PASSWORDS} secret token ticket cookie key`)
const isCredentialOwner =
  anyOf(`${ACCOUNTS} auth credential authentication access refresh session api bearer oauth id client
  server lobby license licence private push device`)
/** Fields that only wrap a value, as in {"accountId": {"value": "..."}}. */
const isWrapper = anyOf('value $oid $date $numberlong ticks _ticks datedata m_value')

const SHAPES: [RegExp, Suspicion][] = [
  [EMAIL, { mode: 'reset', value: '', reason: 'Holds an e-mail address.' }],
  [PLATFORM_ID, id('Holds a Steam or Xbox account id.')],
  [WEB_TOKEN, { mode: 'reset', value: '', reason: 'Holds a sign-in token.' }],
  [HOME_FOLDER, { mode: 'reset', value: '', reason: "Holds a path with somebody's user name in it." }],
]

/** The place whose name says what `place` holds. */
export function namingPlace(place: Place): Place {
  const { parent } = place
  if (!parent?.parent) return place
  return place.isElement || isWrapper(place.name.toLowerCase()) ? namingPlace(parent) : place
}

export function suspectValues(place: Place): Suspicion | undefined {
  const named = namingPlace(place)
  const words = splitJoinedWords(wordsOf(named.name))
  const values = place.filled
  if (!place.isLeaf || words.includes('seed') || values.some((value) => typeof value === 'boolean'))
    return undefined
  const isText = place.values.every((value) => typeof value === 'string' || value === null)
  // The name of a map such as "ownerIds" may describe its keys, so it is weak evidence about the values.
  const isEntry = place.isElement && place.parent?.keys.length !== 0
  return (
    SHAPES.find(([shape]) => values.length > 0 && values.every((value) => shape.test(String(value))))?.[1] ??
    suspectClock(words, values, liesAmongThings(named)) ??
    suspectDatePart(place) ??
    (isEntry && !isText ? undefined : suspectId(named, words, values.length > 0 ? values : zeroIds(place))) ??
    (isText
      ? (suspectContact(words) ?? suspectCredential(named, words, values) ?? suspectName(named, words))
      : undefined)
  )
}

export function suspectKeys({ keys, name, each }: Place): Suspicion | undefined {
  if (keys.length === 0) return undefined
  if (keys.every((key) => PLATFORM_ID.test(key) || EMAIL.test(key))) {
    return { ...id('The keys are account ids or e-mail addresses.'), keys: true }
  }
  if ((namesPeople(name) || namesCharacters(name)) && keys.every(looksGenerated)) {
    return { ...id(`The keys are the ids of ${topicOf(name)}s.`), keys: true }
  }
  if (each && hasSignIn(each) && keys.every(looksGenerated)) {
    return {
      ...id('The keys are the ids of records with a user name in them.'),
      keys: true,
      optional: name !== '' || undefined,
    }
  }
  if (!namesPeople(name) || keys.every((key) => /^\d+$/.test(key))) return undefined
  return { mode: 'pseudonym', keys: true, optional: true, reason: "The keys may be people's names." }
}

/** Whether a value is personal by its shape alone. */
export function hasPersonalShape(value: JsonScalar): boolean {
  const text = String(value)
  return SHAPES.some(([shape]) => shape.test(text))
}

export function id(reason: string): Suspicion {
  return { mode: 'pseudonym', fresh: 'id', reason }
}

/** "steamid" and "PLAYERNAME" are two words each. */
function splitJoinedWords(words: readonly string[]): string[] {
  return words.flatMap((word) => {
    const [, owner, kind] = /^(.+?)(u?u?id|guid|name|token|key)$/.exec(word) ?? []
    const isKnown = isHolderWord(owner) || isNameOwner(owner) || isCredentialOwner(owner)
    return owner && kind && isKnown ? [owner, kind] : [word]
  })
}

/** A sample may have been saved before its ids were set, but their shape still shows. */
function zeroIds({ values }: Place): string[] {
  return values.filter((value): value is string => typeof value === 'string' && looksGenerated(value))
}

function suspectId(named: Place, words: readonly string[], values: JsonScalar[]): Suspicion | undefined {
  const [last, owner] = words.filter((word) => !isIdFiller(word)).reverse()
  const isGenerated = values.length > 0 && values.every(looksGenerated)
  if (isAccountId(last) && (last !== 'aid' || (!owner && values.some((value) => Number(value) > 99)))) {
    return id('Named like an account id.')
  }
  if (!isIdWord(last)) return undefined
  if (isAccountWord(owner)) return id('Named like an account id.')
  if (owner === undefined) return suspectBareId(named, isGenerated)
  if (!isHolderWord(owner)) return undefined
  const isPlayer = owner === 'player' || owner === 'profile'
  const isSlotNumber = !isGenerated && values.every((value) => Math.abs(Number(value)) < 100)
  if (isGenerated || (isPlayer && !isSlotNumber))
    return id(`Named like ${withArticle(owner)} id, with a value to match.`)
  if (named.repeater || isSlotNumber) return undefined
  return { ...id(`Named like ${withArticle(owner)} id, but the value may be game content.`), optional: true }
}

function hasSignIn({ fields }: Place): boolean {
  return [...fields.keys()].some((key) => /^(user_?name|e_?mail|password|login)$/i.test(key))
}

/** A plain "id" is identity only in a record that describes a person. */
function suspectBareId({ parent }: Place, isGenerated: boolean): Suspicion | undefined {
  if (!parent) return undefined
  if (isAccountWord(topicOf(parent.name)) || (hasSignIn(parent) && !parent.isElement))
    return id('The id of an account.')
  if (!isGenerated) return undefined
  if (namesPeople(parent.name) || namesCharacters(parent.name))
    return id(`The id of ${withArticle(topicOf(parent.name) ?? 'person')}.`)
  if (!parent.repeater && isHolderWord(topicOf(parent.name)))
    return id(`The id of ${withArticle(topicOf(parent.name) ?? 'person')}.`)
  return !parent.parent || (!parent.repeater && isEnvelope(parent)) || /^_*meta(data)?$/i.test(parent.name)
    ? id('The id of this one save.')
    : undefined
}

/** A field such as "data" or "saveState" at the top, which only wraps the save. */
function isEnvelope({ name, parent }: Place): boolean {
  return !parent?.parent && wordsOf(name).length > 0 && [undefined, 'payload'].includes(topicOf(name))
}

function emptied(what: string): Suspicion {
  return { mode: 'reset', value: '', reason: `Named like ${what}.` }
}

function suspectContact(words: readonly string[]): Suspicion | undefined {
  const name = words.join('')
  if (/email(address)?$/.test(name)) return emptied('an e-mail address')
  const isAddress = /^(user|player|last|client|host|server)?(ip|ipaddress|macaddress|phonenumber)$/.test(name)
  return isAddress ? emptied('a network address or phone number') : undefined
}

/** "Key" and "token" also name game objects, so the word alone does not make a credential. */
function suspectCredential(
  named: Place,
  words: readonly string[],
  values: JsonScalar[],
): Suspicion | undefined {
  const [last, owner] = words.filter((word) => word !== 'hash').reverse()
  if (!isCredential(last)) return undefined
  const isLong = values.length > 0 && values.every((value) => /^\S{16,}$/.test(String(value)))
  const standsAlone = !owner && (isPassword(last) || (isLong && last !== 'key'))
  const isOwned = isCredentialOwner(owner ?? (last === 'key' ? undefined : topicOf(named.parent?.name ?? '')))
  return standsAlone || isOwned ? emptied('a password or token') : undefined
}

function liesAmongThings({ repeater }: Place): boolean {
  return repeater?.parent !== undefined && !namesPeople(repeater.name) && !namesCharacters(repeater.name)
}

function suspectName(named: Place, words: readonly string[]): Suspicion | undefined {
  const [last, owner] = words.map(singular).reverse()
  const { repeater, parent } = named
  // In a list of anything but people, even a nickname is likely to be a pet's or a monster's.
  const isAmongThings = liesAmongThings(named)
  const rule: Suspicion =
    repeater || named.each
      ? { mode: 'pseudonym', reason: "Named like a person's name or handle." }
      : { mode: 'reset', value: 'Player', reason: "Named like a person's name or handle." }
  const doubtful = { ...rule, optional: true, reason: "May be the player's own name, or part of the game." }
  if (last === 'name' && (isAccountWord(owner) || owner === 'player')) return rule
  if (isUserName(last) || (last === 'name' && isNameOwner(owner)) || words.join('') === 'gamertag') {
    const isAmbiguous = last === 'handle' || owner === 'machine' || owner === 'device'
    if (isAmongThings) return isAmbiguous ? undefined : doubtful
    return isAmbiguous ? doubtful : rule
  }
  if (!isAmongThings && /^(author|creator|owner|user|(created|saved|modified)by)$/.test(words.join('')))
    return doubtful
  if (last !== 'name' || (owner && !isChosenName(owner)) || isAmongThings || !parent) return undefined
  const topic = topicOf(parent.name)
  if (isAccountWord(topic)) return rule
  const isAboutPlayer = !topic || isHeading(topic) || namesPeople(parent.name) || namesCharacters(parent.name)
  return isAboutPlayer || (owner && owner !== 'display') ? doubtful : undefined
}
