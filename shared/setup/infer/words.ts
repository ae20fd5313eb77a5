import { singular } from '../../base/wording'

/** Names that count as one word, however they are capitalised. */
const BRANDS = /play_?fab|play_?station|game_?center|game_?jolt|battle_?net/gi

/** The lower-case words of a field name: "lastSavedUTC", "m_last_saved_utc" and "Last Saved UTC" agree. */
export function wordsOf(name: string): string[] {
  const words =
    name
      .replace(/^m_|^\w+:|k__BackingField$/g, '')
      .replace(/UId(?![a-z])/g, 'Uid')
      .replace(BRANDS, (brand) => ` ${brand.toLowerCase().replace('_', '')} `)
      .match(/[A-Z]+s?(?![a-z])|[A-Z]?[a-z]+/g) ?? []
  return words.map((word) => word.toLowerCase())
}

/** Turns a list of words into a test for a whole word. */
export function anyOf(words: string): (word: string | undefined) => boolean {
  const known = new Set(words.trim().split(/\s+/))
  return (word) => word !== undefined && known.has(word)
}

const isPerson = anyOf('account user player profile member friend owner participant host')
const isFiller = anyOf('data info list map state record save detail by id')

/** The word that says what a container holds: "player" for "players", "playerData" and "byPlayerId". */
export function topicOf(name: string): string | undefined {
  return wordsOf(name)
    .map(singular)
    .filter((word) => !isFiller(word))
    .at(-1)
}

export function namesPeople(name: string): boolean {
  return isPerson(topicOf(name))
}

export function namesCharacters(name: string): boolean {
  return ['character', 'char', 'avatar', 'persona'].includes(topicOf(name) ?? '')
}
