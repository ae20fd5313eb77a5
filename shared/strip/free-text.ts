// Text from a game that no strip rule can reach, such as a header line or an error message. Only its look can tell
// identity in it.

/** Not our own stand-in, nor an image such as "axe@2x.png". */
const EMAIL = /(?<![\w.+-])[\w.+-]+(?:@|%40)(?!example\.invalid|\dx\.)[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/gi
const STEAM_ID = /(?<!\d)7656119\d{10}(?!\d)/g
/** A GUID, a long hex id or a long number. */
const CODE = /[\da-f]{8}(?:[-_]?[\da-f]{4}){6}|(?=[a-f]{0,15}\d)[\da-f]{16,}|(?<![\d.])\d{9,}/gi
const GUID_WORDS = /(?<=\b[A-D]=)-?\d{5,}/g
const HOME_FOLDER = /(?<=[\\/](?:Users|home)[\\/]{1,2})[^\\/\s"']+/gi
const LABELLED =
  /(?<=\b(?:owner|user|player|account|author|login|profile|gamertag|e?mail|host|machine|ip)[ _-]?(?:name|u?id)?["']?(?:=|: ?)["']?)[^\s"',;|&)\]}]+/gi

/** Whether `text` names a person beyond doubt. A GUID does not, since it may as well name a file format. */
export function namesPerson(text: string): boolean {
  return [EMAIL, STEAM_ID].some((shape) => text.search(shape) >= 0)
}

/** `text` with whatever looks like an id or an address replaced by `mark`. */
export function withoutIds(text: string, mark: (found: string) => string = () => '…'): string {
  return [EMAIL, HOME_FOLDER, GUID_WORDS, CODE].reduce((rest, shape) => rest.replace(shape, mark), text)
}

/** `text` without whom it names. Unlike `withoutIds` it keeps codes, as a build's hash or number must stay. */
export function withoutPersons(text: string): string {
  return [EMAIL, STEAM_ID, HOME_FOLDER, LABELLED].reduce((rest, shape) => rest.replace(shape, '…'), text)
}

/** A header line that can be kept in a project. Its values keep their shape, since the game will parse it. */
export function neutralHeader(header: string): string {
  const neutral = (found: string): string => {
    if (/@|%40/.test(found)) return 'anon@example.invalid'
    return /^[\da-f_.:-]+$/i.test(found) && /\d/.test(found) ? found.replace(/[\da-f]/gi, '0') : 'anon'
  }
  return withoutIds(header.replace(LABELLED, neutral), neutral).replace(
    /\d{4}-\d\d-\d\d([T ]\d\d:\d\d:\d\d)?/g,
    (date) => '1970-01-01' + date.slice(10).replace(/\d/g, '0'),
  )
}
