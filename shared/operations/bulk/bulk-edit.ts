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

/** Checks an edit once, and gives what works out its patch for each payload. */
export function compileBulkEdit(edit: BulkEdit): (payload: Payload) => Patch {
  const select = selectorOf(edit.path)
  return (payload) => {
    const holds = (match: Match, text: string): boolean => holdsValue(payload, match, text)
    // The old value chooses first, or under a `**` every list and object would hide the values inside it.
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

/** Each place once, and none that lies inside another. */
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
    // While another element has the same key, the references still lead somewhere.
    return collection && !payload.elementsOf(collection).isAmbiguous(match)
      ? usesOf(payload, collection, match)
      : []
  })
  return releasePatch(payload, uses, matches)
}

/** Where the pointer's last field could be, but is not; and the end of each list, for a last step of "-". */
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

/** People leave the quotes off text, even where it looks like a number. The schema, or the value there, tells. */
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
