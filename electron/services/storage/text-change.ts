import { inFile } from '#shared/base/errors'
import { parseJson } from '#shared/json/parse'
import type { FileChange } from './commit'
import { readConfined } from './files/confined'
import { decodeText, encodeText } from './files/text'

/**
 * The change that gives a file new text in the encoding that it has; none if the text is the same.
 * A file that is not JSON is refused, unless its damage `wasSeen` by whoever wrote the new text.
 */
export function textChanges(
  { root }: { root: string },
  file: string,
  text: string,
  wasSeen = false,
): FileChange[] {
  const bytes = readConfined(root, file)
  // Half of a surrogate pair cannot be encoded, but its JSON escape means the same.
  const encodable = text.replace(/\p{Surrogate}/gu, (half) => JSON.stringify(half).slice(1, -1))
  if (!bytes) return [{ file, content: encodable }]
  return inFile(file, () => {
    const current = decodeText(bytes)
    if (current.text === text) return []
    if (!wasSeen) parseJson(current.text)
    return [{ file, content: encodeText(encodable, current.encoding, current.byteOrderMark) }]
  })
}
