import { baseOfSetting } from '../../formats/project/relative-paths'
import type { JsonDocument } from '../../json/document'
import { setField, type Operation } from '../../json/patch'
import { ANY_DEPTH, pathOf, Pattern, rootMatch } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { valueAt } from '../../json/value'

/** These must go on working for the saves of older versions, so they keep the old path beside the new one. */
const FOR_EVERY_VERSION = /^\/(strip\/\d+\/paths|save\/(embeddedJson|recognize|allowEncoded))\//
const OF_THE_CURRENT_VERSION = /^\/(save|collections|rules|views)\//

/** Makes the project file follow a renamed field of the save. */
export function renameInSettings(
  settings: JsonDocument,
  field: readonly string[],
  name: string,
): JsonDocument {
  const root = settings.root.value
  const old = new Pattern(toPointer(field), valueAt(root, ['ignoreCase']) === true)
  const renamed = (path: string, at: Path): string | undefined => {
    const base = baseOfSetting(root, at) ?? (path.startsWith('/') ? [] : field)
    const steps = [...base, ...fromPointer(path)]
    if (base.length >= field.length || !old.matches(steps.slice(0, field.length))) return undefined
    steps[field.length - 1] = name
    return toPointer(steps.slice(base.length)).slice(base.length > 0 ? 1 : 0)
  }
  const patch = new Pattern(ANY_DEPTH, false).select(rootMatch(root)).flatMap((match): Operation[] => {
    const at = pathOf(match)
    const key = at.at(-2) === 'fill' ? renamed(String(match.step), at.slice(0, -1)) : undefined
    if (key) return [{ op: 'rename', path: at, key }]
    const path = typeof match.value === 'string' ? renamed(match.value, at) : undefined
    if (path && FOR_EVERY_VERSION.test(toPointer(at))) return [setField([...at.slice(0, -1), '-'], path)]
    return path && OF_THE_CURRENT_VERSION.test(toPointer(at))
      ? [{ op: 'replace', path: at, json: JSON.stringify(path) }]
      : []
  })
  return settings.edit(patch).document
}
