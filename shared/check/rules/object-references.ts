import { ANY_DEPTH, pathOf, type Match } from '../../json/pattern'
import { isObject } from '../../json/value'
import { describePlace } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Fault } from './fault'

/** Json.NET writes an object once, under an `$id`, and `{ "$ref": id }` wherever it recurs. It reads them in file order. */
export function objectReferences(payload: Payload): Fault[] {
  const objects = payload.select(`/${ANY_DEPTH}`).filter(({ value }) => isObject(value))
  const idOf = (object: Match): unknown => payload.field(object, '$id')?.value
  const all = new Set(objects.map(idOf))
  const seen = new Set<unknown>()
  return objects.flatMap((object): Fault[] => {
    const fault = (code: string, at: Match, what: string): Fault[] => [
      { code, at, message: `${describePlace(payload, pathOf(object))} ${what}.` },
    ]
    const [id, reference] = [payload.field(object, '$id'), payload.field(object, '$ref')]
    if (id && seen.has(id.value)) return fault('duplicate-id', id, 'has the same $id as an earlier object')
    if (id) seen.add(id.value)
    if (!reference || reference.value === null || seen.has(reference.value)) return []
    const where = all.has(reference.value)
      ? 'comes later in the save, where the game has not read it yet'
      : 'is not in this save'
    return fault('dangling-reference', reference, `points at an object that ${where}`)
  })
}
