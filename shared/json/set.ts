// Operations that set a place whose parents need not exist.
import { JsonDocument } from './document'
import type { Operation } from './patch'
import { fromPointer, type Path } from './pointer'

/** JSON text by relative path. */
export type FieldValues = Record<string, string>

/** Sets the value at `path`, making whatever objects are missing on the way. A last step of `-` appends to a list. */
export function setOperation(document: JsonDocument, path: Path, json: string): Operation {
  if (document.at(path)) return { op: 'replace', path, json }
  const parentPath = path.slice(0, -1)
  const parent = document.at(parentPath)
  if ((parent?.embedded ?? parent)?.isContainer) return { op: 'add', path, json }
  const step = path.at(-1)
  return setOperation(
    document,
    parentPath,
    step === '-' ? `[${json}]` : `{${JSON.stringify(String(step))}:${json}}`,
  )
}

export function withFields(json: string, values: FieldValues): string {
  return Object.entries(values).reduce(
    (document, [field, value]) => document.edit([setOperation(document, fromPointer(field), value)]).document,
    JsonDocument.ofValid(json),
  ).text
}
