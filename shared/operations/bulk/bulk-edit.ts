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
        json: asJson(payload, pathOf(match), edit.value),
      }))
    const added = (edit.action === 'set' ? missingFields(payload, edit.path) : []).map((path) => ({
      op: 'add' as const,
      path,
      json: asJson(payload, path, edit.value),
    }))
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
  return payload
    .select(toPointer(steps))
    .filter((parent) =>
      field === '-'
        ? Array.isArray(parent.value)
        : isObject(parent.value) && !payload.at([...pathOf(parent), field]),
    )
    .map((parent) => [...pathOf(parent), field])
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

/**
 * Turns typed input into JSON. People leave out quotes, so the schema or the current value decides whether it is
 * text.
 */
function asJson(payload: Payload, path: Path, text: string): string {
  const { types } = payload.game.shape.at(path.map((step) => (step === '-' ? 0 : step)))
  const isText = types.length > 0 ? types.join() === 'string' : typeof payload.at(path)?.value === 'string'
  try {
    const parsed: unknown = JSON.parse(text)
    if (!isText || typeof parsed === 'string') return text.trim()
  } catch {
    if (!isText && /^\s*[[{]/.test(text))
      throw new StudioError('usage', `The value is not valid JSON: ${text}`)
  }
  return JSON.stringify(text)
}
