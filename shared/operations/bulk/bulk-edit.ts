import { StudioError } from '../../base/errors'
import { fingerprint } from '../../diff/fingerprint'
import { canonicalNumber } from '../../json/number'
import type { Patch } from '../../json/patch'
import { ANY, ANY_DEPTH, pathOf, type Match } from '../../json/pattern'
import { fromPointer, toPointer, type Path } from '../../json/pointer'
import { isContainer, isObject } from '../../json/value'
import type { Payload } from '../../payload/payload'
import { collectionOf, releasePatch, usesOf } from '../../payload/references'
import { compileJsonPath, isJsonPath, type Selector } from '../find/json-path'
import type { BulkEdit } from './edit-schema'
import { asJson, newValue, shapeAt } from './typed-value'

/** Validates an edit once, and returns a function that works out its patch for a payload. */
export function compileBulkEdit(edit: BulkEdit): (payload: Payload) => Patch {
  const select = selectorOf(edit.path)
  return (payload) => {
    const holds = (match: Match, text: string): boolean => holdsValue(payload, match, text)
    // Filter by the old value first. Otherwise, under `**`, each container would hide the values inside it.
    const matches = outermost(
      select(payload).filter((match) => edit.action !== 'replace' || holds(match, edit.old)),
    )
    if (matches.some(({ parent }) => !parent))
      throw new StudioError('usage', 'The path must lead to a place inside the file.')
    if (edit.action === 'remove') return removal(payload, matches)

    const replaced = matches
      .filter((match) => !holds(match, edit.value))
      .map((match) => ({
        op: 'replace' as const,
        path: pathOf(match),
        json: newValue(payload, pathOf(match), edit.value),
      }))
    const added = (edit.action === 'set' ? missingFields(payload, edit.path) : []).map((path) => {
      const json = newValue(payload, path, edit.value)
      const parent = path.slice(0, -1)
      return payload.at(parent)
        ? { op: 'add' as const, path, json }
        : { op: 'add' as const, path: parent, json: `[${json}]` }
    })
    return [...replaced, ...added]
  }
}

function selectorOf(path: string): Selector {
  if (isJsonPath(path)) return compileJsonPath(path)
  if (fromPointer(path).every((step) => step === ''))
    throw new StudioError('usage', 'Give a path, such as /list/*/field or $.list[*].field.')
  return (payload) => payload.select(path)
}

/** Drops repeated places, and places that lie inside another. */
function outermost(matches: readonly Match[]): Match[] {
  const byPointer = new Map(matches.map((match) => [toPointer(pathOf(match)), match]))
  const isInsideAnother = ({ parent }: Match): boolean =>
    parent !== undefined && (byPointer.has(toPointer(pathOf(parent))) || isInsideAnother(parent))
  return [...byPointer.values()].filter((match) => !isInsideAnother(match))
}

/** Whatever refers to a removed element goes too, as it does when one is deleted in the editor. */
function removal(payload: Payload, matches: readonly Match[]): Patch {
  const uses = matches.flatMap((match) => {
    const collection = collectionOf(payload, match)
    // Keep the references if another element has the same key.
    return collection && !payload.elementsOf(collection).isAmbiguous(match)
      ? usesOf(payload, collection, match)
      : []
  })
  return releasePatch(payload, uses, matches)
}

/** The places where a value can be added: the pointer's last field where it is missing, or each list's end for "-". */
function missingFields(payload: Payload, pointer: string): Path[] {
  const steps = isJsonPath(pointer) ? [] : fromPointer(pointer)
  const field = steps.pop()
  if (field === undefined || field === ANY || field === ANY_DEPTH || steps.includes(ANY_DEPTH)) return []
  const places = payload
    .select(toPointer(steps))
    .filter((parent) =>
      field === '-'
        ? Array.isArray(parent.value)
        : isObject(parent.value) && !payload.at([...pathOf(parent), field]),
    )
    .map((parent) => [...pathOf(parent), field])
  // A list that is left out while it is empty, as a card's labels are, starts with its first element.
  const absentLists = field === '-' ? missingFields(payload, toPointer(steps)) : []
  const isList = (path: Path): boolean => shapeAt(payload, path).types.includes('array')
  return [...places, ...absentLists.filter(isList).map((path) => [...path, field])]
}

function holdsValue(payload: Payload, match: Match, text: string): boolean {
  const path = pathOf(match)
  const json = asJson(payload, path, text)
  const other = JSON.parse(json) as Match['value']
  if (isContainer(other) !== isContainer(match.value)) return false
  if (typeof other === 'number')
    return typeof match.value === 'number' && payload.textOf(match) === canonicalNumber(json)
  if (!isContainer(other))
    return fingerprint(payload, match) === fingerprint(payload, { ...match, value: other })
  const edited = payload.edit([{ op: 'replace', path, json }]).payload
  return fingerprint(payload, match) === fingerprint(edited, edited.at(path) ?? edited.root)
}
