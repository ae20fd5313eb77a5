import type { Collection } from '../formats/project/game-model'
import { ANY } from '../json/pattern'
import { fromPointer } from '../json/pointer'
import { decodeString } from '../json/string-token'
import { isCounted, nextNumber, withNumber } from '../payload/counted-ids'
import type { Payload } from '../payload/payload'
import { schemaRegExp } from '../schema/dialects'
import type { Shape } from '../schema/shape'
import { newStandIn } from '../strip/pseudonyms'

const UUID = '00000000-0000-4000-8000-000000000000'
const SHAPES = [UUID, '0'.repeat(32), `{${UUID}}`, '0'.repeat(24), '0'.repeat(16), '0'.repeat(8)]

/** An id that no element of the collection has, as JSON text, in the style of the ids that are there. */
export function freshKeyJson(payload: Payload, collection: Collection, keyShape: Shape): string {
  const json = unusedKeyJson(payload, collection, keyShape)
  const [field = ''] = collection.key ?? []
  const place = [...fromPointer(collection.path), ANY, ...fromPointer(field)]
  const standIn = newStandIn(
    payload,
    place,
    !collection.key,
    json.startsWith('"') ? decodeString(json) : json,
  )
  if (standIn === undefined) return json
  return json.startsWith('"') ? JSON.stringify(standIn) : standIn
}

function unusedKeyJson(payload: Payload, collection: Collection, keyShape: Shape): string {
  const taken = payload.elementsOf(collection).byKey
  const [first] = taken.values()
  const field = collection.key?.[0]
  const sample = first && (field === undefined ? String(first.step) : payload.field(first, field)?.value)
  const isNumber =
    sample === undefined ? /integer|number/.test(keyShape.types.join()) : typeof sample === 'number'
  if (isNumber) return String(nextNumber(payload, collection))
  if (typeof sample === 'string' && isCounted(sample))
    return JSON.stringify(withNumber(sample, nextNumber(payload, collection)))
  const model = typeof sample === 'string' && /[\da-f]{8}/i.test(sample) ? sample : modelFor(keyShape)
  for (;;) {
    const id = randomLike(model)
    if (!taken.has(payload.fold(id))) return JSON.stringify(id)
  }
}

function modelFor(shape: Shape): string {
  const pattern = shape.keyword('pattern')
  if (typeof pattern !== 'string') return UUID
  const ids = schemaRegExp(pattern)
  const allows = (id: string): boolean => ids.test(id, false)
  return SHAPES.flatMap((zeros) => [zeros.replace('0', 'A'), zeros.replace('0', 'a')]).find(allows) ?? UUID
}

/** Randomises the long runs of hex digits, which keeps any prefix, dashes and a UUID's version. */
function randomLike(model: string): string {
  return model.replace(/[\da-f]{8,}/gi, (run) => {
    const digits = Array.from(run, () => Math.floor(Math.random() * 16).toString(16)).join('')
    return /[A-F]/.test(run) || (!/[a-f]/.test(model) && !model.includes('-')) ? digits.toUpperCase() : digits
  })
}
