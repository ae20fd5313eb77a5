// Some serializers write a map with integer keys as {7:2,3:1}, which is not JSON.

import { visit } from 'jsonc-parser'
import { ANY, Pattern } from '../../json/pattern'
import { toPointer, type Path } from '../../json/pointer'
import { skipSpace, skipString } from '../../json/scanner'
import type { SaveForm } from '../project/save-form'

const INTEGER = /^-?\d+$/

export interface QuotedText {
  json: string
  /** Where each key that was bare now starts in `json`. */
  keyOffsets: number[]
}

/** Puts quotes around bare integer keys. `text` need not be valid otherwise. */
export function quoteBareKeys(text: string): QuotedText {
  const quoteOrOpening = /["{,]/g
  const bareKey = /-?\d+(?=\s*:)/y
  const keyOffsets: number[] = []
  let json = ''
  let keptFrom = 0
  for (let found = quoteOrOpening.exec(text); found; found = quoteOrOpening.exec(text)) {
    if (found[0] === '"') {
      quoteOrOpening.lastIndex = skipString(text, found.index)
      continue
    }
    const start = (bareKey.lastIndex = skipSpace(text, found.index + 1))
    const key = bareKey.exec(text)?.[0]
    if (key === undefined) continue
    json += text.slice(keptFrom, start)
    keyOffsets.push(json.length)
    json += `"${key}"`
    keptFrom = start + key.length
  }
  return { json: json + text.slice(keptFrom), keyOffsets }
}

/** Where an offset of the quoted text was before the quotes went in. */
export function offsetBeforeQuoting({ keyOffsets }: QuotedText, offset: number): number {
  return offset - 2 * keyOffsets.filter((start) => start < offset).length
}

/** How a valid text wrote its integer keys. */
export function keyForm({ json, keyOffsets }: QuotedText): SaveForm {
  if (keyOffsets.length === 0) return {}
  const bare = new Set(keyOffsets)
  const quoted = new Set<string>()
  forEachIntegerKey(json, (offset, _length, owner) => {
    if (!bare.has(offset))
      quoted.add(toPointer(owner().map((step) => (INTEGER.test(`${step}`) ? ANY : step))))
  })
  return { bareKeys: true, ...(quoted.size > 0 && { quotedKeys: [...quoted] }) }
}

/** Takes the quotes off the integer keys of valid JSON that stands at `prefix` in its save. */
export function unquoteKeys(json: string, form: SaveForm, prefix: Path = []): string {
  if (!form.bareKeys) return json
  const exceptions = (form.quotedKeys ?? []).map((source) => new Pattern(source, false))
  let text = ''
  let keptFrom = 0
  forEachIntegerKey(json, (offset, length, owner) => {
    if (exceptions.some((pattern) => pattern.matches([...prefix, ...owner()]))) return
    text += json.slice(keptFrom, offset) + json.slice(offset + 1, offset + length - 1)
    keptFrom = offset + length
  })
  return text + json.slice(keptFrom)
}

function forEachIntegerKey(
  json: string,
  action: (offset: number, length: number, owner: () => Path) => void,
): void {
  visit(json, {
    onObjectProperty: (_key, offset, length, _line, _column, owner) => {
      if (INTEGER.test(json.slice(offset + 1, offset + length - 1))) action(offset, length, owner)
    },
  })
}
