import type { JsonDocument } from '../json/document'
import { setField, type Operation } from '../json/patch'
import { ANY, ANY_DEPTH, pathOf, Pattern, rootMatch, type Match } from '../json/pattern'
import { fromPointer, toPointer } from '../json/pointer'
import { valueAt, type JsonValue } from '../json/value'

/** The settings whose values are paths inside one element of a collection, or of the list at `path`. */
const RELATIVE =
  /\/(key|label|catalog\/id|item|index|slotField|field|fields|columns|children|quantity|reached|done)(\/\d+)?$/
/** These name catalog fields, whatever they are called. */
const OF_THE_CATALOG = /\/color\//

/** Makes collections, rules and views follow a renamed field. Strip rules keep the old path too, for older saves. */
export function renameInSettings(
  settings: JsonDocument,
  field: readonly string[],
  name: string,
): JsonDocument {
  const root = settings.root.value
  const old = new Pattern(toPointer(field), valueAt(root, ['ignoreCase']) === true)
  const renamed = (steps: readonly string[]): string[] | undefined =>
    old.matches(steps.slice(0, field.length))
      ? steps.map((step, depth) => (depth === field.length - 1 ? name : step))
      : undefined

  const patch = new Pattern(ANY_DEPTH, false).select(rootMatch(root)).flatMap((match): Operation[] => {
    const at = pathOf(match)
    const [section] = at
    if (typeof match.value !== 'string' || section === 'migrations' || section === 'sources') return []
    const isRelative =
      RELATIVE.test(toPointer(at)) && !OF_THE_CATALOG.test(toPointer(at)) && section !== 'strip'
    const base = isRelative ? elementOf(match, root) : match.value.startsWith('/') ? [] : undefined
    const steps = base && base.length < field.length && renamed([...base, ...fromPointer(match.value)])
    if (!base || !steps) return []
    const path = toPointer(steps.slice(base.length)).slice(isRelative ? 1 : 0)
    const keepsOld =
      section === 'strip' || ['embeddedJson', 'recognize', 'allowEncoded'].includes(String(at[1]))
    return [
      keepsOld
        ? setField([...at.slice(0, -1), '-'], path)
        : { op: 'replace', path: at, json: JSON.stringify(path) },
    ]
  })
  const fills = new Pattern('/views/elements/*/fill/*', false)
    .select(rootMatch(root))
    .flatMap((match): Operation[] => {
      const base = elementOf(match, root) ?? []
      const steps = base.length < field.length && renamed([...base, ...fromPointer(String(match.step))])
      return steps
        ? [{ op: 'rename', path: pathOf(match), key: toPointer(steps.slice(base.length)).slice(1) }]
        : []
    })
  return settings.edit([...patch, ...fills]).document
}

/** The elements that a relative path is relative to. */
function elementOf(match: Match, root: JsonValue): string[] | undefined {
  for (let at = match.parent; at; at = at.parent) {
    const own = (name: string): JsonValue | undefined => valueAt(at.value, [name])
    const isSocketIndex = match.step === 'index' && own('type') === 'sockets'
    const collection =
      at.parent?.step === 'elements' ? at.step : own(isSocketIndex ? 'sockets' : 'collection')
    const list =
      typeof collection === 'string' ? valueAt(root, ['collections', collection, 'path']) : own('path')
    if (typeof list === 'string') return [...fromPointer(list), ANY]
  }
  return undefined
}
