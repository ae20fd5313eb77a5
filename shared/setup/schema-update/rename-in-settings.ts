import { baseOfSetting } from '../../formats/project/relative-paths'
import type { JsonDocument } from '../../json/document'
import { removeAll, setField, type Operation } from '../../json/patch'
import { ANY, ANY_DEPTH, pathOf, Pattern, rootMatch, type Match } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { valueAt, type JsonObject, type JsonValue } from '../../json/value'
import { placesIn } from '../../schema/places'
import type { Shape } from '../../schema/shape'
import type { Rename } from './renames'

/** These must go on working for the saves of older versions, so they keep the old path beside the new one. */
const FOR_EVERY_VERSION = /^\/(strip\/\d+\/paths|save\/(embeddedJson|recognize|allowEncoded))\//
const OF_THE_CURRENT_VERSION = /^\/(save|collections|rules|views)\//
/** Maps whose keys are paths, and whose values are not. */
const KEYED_BY_PATH = ['fill', 'where']
/** Lists that may name the fields of different kinds of element. */
const ALTERNATIVES = /\/(children|label|columns|fields)\/\d+$/

export interface FieldRename extends Rename {
  /** The subschema that has the field, within `root`, which still has the old name. */
  schema: JsonObject
  root: Shape
  /** Whether the new saves have anything at a path pattern. */
  isInSaves: (steps: readonly string[]) => boolean
}

/** Makes the project file follow a renamed field. `stuck` are paths that also stand for fields that keep the old name. */
export function renameInSettings(
  settings: JsonDocument,
  rename: FieldRename,
): { settings: JsonDocument; stuck: string[] } {
  const file = settings.root.value
  const ignoreCase = valueAt(file, ['ignoreCase']) === true
  const patch: Operation[] = []
  const repeats: Path[] = []
  const stuck: string[] = []
  for (const match of new Pattern(ANY_DEPTH, false).select(rootMatch(file))) {
    const at = pathOf(match)
    const isKey = KEYED_BY_PATH.includes(String(at.at(-2)))
    const old = isKey ? String(match.step) : match.value
    if (
      typeof old !== 'string' ||
      !old.toLowerCase().includes(toPointer([rename.from]).slice(1).toLowerCase())
    )
      continue
    const base = baseOf(file, isKey ? at.slice(0, -1) : at) ?? (old.startsWith('/') ? [] : undefined)
    const renamed = base && renamedPath(base, old, rename, ignoreCase)
    if (!renamed) continue
    const { path, isShared } = renamed
    const place = toPointer(at)
    if (FOR_EVERY_VERSION.test(place) || (isShared && ALTERNATIVES.test(place))) {
      if (!isListed(match, path)) patch.push(setField([...at.slice(0, -1), '-'], path))
    } else if (!OF_THE_CURRENT_VERSION.test(place)) continue
    else if (isShared) stuck.push(old)
    else if (isKey) patch.push({ op: 'rename', path: at, key: path })
    else if (ALTERNATIVES.test(place) && isListed(match, path)) repeats.push(at)
    else patch.push({ op: 'replace', path: at, json: JSON.stringify(path) })
  }
  return { settings: settings.edit([...patch, ...removeAll(repeats)]).document, stuck }
}

function isListed({ parent }: Match, path: string): boolean {
  return Array.isArray(parent?.value) && parent.value.includes(path)
}

/** The fields of a tree belong to its rows at any level. */
function baseOf(file: JsonValue, at: Path): string[] | undefined {
  const base = baseOfSetting(file, at)
  return base && valueAt(file, [...at.slice(0, -2), 'type']) === 'tree' ? [...base, ANY_DEPTH] : base
}

function renamedPath(
  base: readonly string[],
  path: string,
  { from, to, schema, root, isInSaves }: FieldRename,
  ignoreCase: boolean,
): { path: string; isShared: boolean } | undefined {
  const fold = (key: string): string => (ignoreCase ? key.toLowerCase() : key)
  const own = fromPointer(path)
  const upTo = (length: number): string[] => [...base, ...own.slice(0, length)]
  const isField = own.map(
    (step, at) =>
      fold(step) === fold(from) &&
      shapesAt(root, upTo(at), ignoreCase).some(({ schemas }) => schemas.includes(schema)),
  )
  if (!isField.includes(true)) return undefined
  return {
    path: toPointer(own.map((step, at) => (isField[at] ? to : step))).slice(base.length > 0 ? 1 : 0),
    isShared: fold(from) !== fold(to) && isInSaves(upTo(isField.indexOf(true) + 1)),
  }
}

/** Every shape that a path pattern may lead to. */
function shapesAt(root: Shape, steps: readonly string[], ignoreCase: boolean): Shape[] {
  const below = (shape: Shape, step: string): Shape[] => {
    if (step === ANY_DEPTH) return placesIn(shape).map((place) => place.shape)
    if (step === ANY) return [...shape.fields.values(), shape.element(0), shape.field(ANY)]
    return [shape.at([(ignoreCase && shape.spellingOf(step)) || step])]
  }
  return steps.reduce((shapes, step) => [...new Set(shapes.flatMap((shape) => below(shape, step)))], [root])
}
