import { StudioError } from '../../base/errors'
import { JsonDocument } from '../../json/document'
import { COMPACT_LAYOUT, layOut } from '../../json/layout'
import type { SaveForm } from '../project/save-form'
import { unquoteKeys } from './bare-keys'

/** The text of a save file that holds `json`. Only white space and the quotes of integer keys change. */
export function writeSaveText(json: string, form: SaveForm): string {
  const { root } = JsonDocument.parse(json)
  const { header = '', indent, lineEnd = '\n', trailer = '' } = form
  if (!form.lines) {
    const text =
      indent === undefined ? root.text : layOut(root.text, indent ? { indent, lineEnd } : COMPACT_LAYOUT)
    return header + unquoteKeys(text, form) + trailer
  }
  if (root.kind !== 'array') {
    throw new StudioError('refused', 'This game saves one object per line, so the payload must be an array.')
  }
  const lines = root.members.map(({ node }, index) =>
    unquoteKeys(layOut(node.text, COMPACT_LAYOUT), form, [index]),
  )
  return header + lines.join(lineEnd) + trailer
}
