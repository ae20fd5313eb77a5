import type { GameModel } from '../formats/project/game-model'
import { JsonDocument } from '../json/document'
import { withoutIds } from './free-text'
import { isStripped } from './neutral'
import { SecretSearch } from './secrets'
import { identityOf } from './strip'

const ID_LIKE = /(?=[a-f-]*\d)[\da-f][\da-f-]{5,}(?![g-z])/gi
/** A shorter value, such as a slot's number, is in a file's name by chance or does no harm there. */
const MIN_VALUE_LENGTH = 3

/** A save file's name without its extension. Games often name it after the player, who must not name a preset. */
export function stemWithoutIdentity(fileName: string, saveText: string, game: GameModel): string {
  const { secrets, sightings } = identityOf([JsonDocument.parse(saveText)], game)
  const values = sightings.filter(
    ({ rule, text }) => text.length >= MIN_VALUE_LENGTH && !isStripped(rule, text),
  )
  const rest = values.reduce(
    (name, { text }) => withoutValue(name, text),
    withoutIds(new SecretSearch(secrets).redact(fileName.replace(/(?<!@[\w-]+)\.\w*$/, ''), ''), () => ''),
  )
  const save = fold(saveText)
  // Letters of a word can run into an id, so any part of a run that is long enough counts.
  const isInSave = (run: string): boolean =>
    [...run.slice(5)].some((_, at) => save.includes(run.slice(at, at + 6)))
  return rest.replace(ID_LIKE, (run) => (isInSave(fold(run)) ? '' : run))
}

/** A file's name has other separators where the value has characters that no file may have. */
function withoutValue(name: string, value: string): string {
  const words = value.match(/[\p{L}\p{N}]+/gu) ?? []
  if (value.length > 2 * name.length || !words.every((word) => fold(name).includes(fold(word)))) return name
  return name.replace(new RegExp(words.join('[^\\p{L}\\p{N}]*'), 'giu'), '')
}

function fold(text: string): string {
  return text.replaceAll('-', '').toLowerCase()
}
