import { pathOf } from '../json/pattern'
import { setOperation, withFields, type FieldValues } from '../json/set'
import { numberToken } from '../json/typed-number'
import { keyAsMatch, type Payload } from '../payload/payload'
import { usesOf } from '../payload/references'
import { defaultJson, numberKeyword } from '../schema/defaults'
import type { Field } from './field'
import type { Gesture, Refusal } from './gesture'
import { choicesOf, type Variant } from '../schema/variants'
import { toPointer } from '../json/pointer'
import type { Patch } from '../json/patch'

const DECIMAL = /^(-?\d+)(?:\.(\d+))?$/

export function setValue(payload: Payload, field: Field, json: string): Gesture {
  const patch = field.node?.text === json ? [] : [setOperation(payload.document, field.path, json)]
  return { label: `Change ${field.title}`, patch }
}

/** Any JSON scalar. */
export function scalarToken(typed: string): string | undefined {
  const token = typed.trim()
  return /^(true|false|null|"([^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")$/u.test(token)
    ? token
    : numberToken(token)
}

/** The token one step up or down, exact at any size. A step does not cross the schema's limits. */
export function steppedToken(field: Field, by: number): string | undefined {
  const [, whole, fraction = ''] = DECIMAL.exec(field.node?.text ?? '0') ?? []
  if (whole === undefined) return undefined
  const scaled = BigInt(whole + fraction) + BigInt(by) * 10n ** BigInt(fraction.length)
  const digits = String(scaled < 0n ? -scaled : scaled).padStart(fraction.length + 1, '0')
  const point = digits.length - fraction.length
  const token = `${scaled < 0n ? '-' : ''}${digits.slice(0, point)}${fraction && '.'}${digits.slice(point)}`
  const limit = numberKeyword(field.shape, by > 0 ? 'maximum' : 'minimum')
  return limit !== undefined && (Number(token) - limit) * by > 0 ? undefined : token
}

/** Gives a value another form of its union, and keeps the fields that both forms have. */
export function switchVariant(payload: Payload, field: Field, { shape, title }: Variant): Gesture {
  const { node, container } = field
  const label = `Change ${field.title} to ${title}`
  let json = defaultJson(shape)
  if (container && node?.embedded && json.charAt(0) === container.text.charAt(0)) json = container.text
  else if (container && json === '""' && payload.game.holdsEmbeddedJson(field.path))
    json = JSON.stringify(container.text.replace(/\s*\n\s*/g, ''))
  else if (container?.kind === 'object' && json.startsWith('{')) {
    const kept: FieldValues = {}
    for (const [key, own] of shape.fields) {
      const old = field.child(key).node
      if (old && own.mayBe(old.kind) && choicesOf(own).length !== 1) kept[toPointer([key])] = old.text
    }
    json = withFields(json, kept)
  }
  return { ...setValue(payload, field, json), label }
}

/** Renames a map's entry. Where the map is a collection, references follow. */
export function renameKey(payload: Payload, field: Field, key: string): Gesture | Refusal {
  const map = field.path.slice(0, -1)
  const taken = payload.document.at([...map, key])
  if (taken && taken !== field.node) return { refused: `There is already an entry named "${key}".` }
  const collection = payload.game.collectionAt(map)
  const entry = payload.at(field.path)
  const uses = collection && !collection.key && entry ? usesOf(payload, collection, keyAsMatch(entry)) : []
  const followers = uses.map(({ rule, reference }): Patch[number] => {
    const path = pathOf(reference)
    if (rule.keys) return { op: 'rename', path, key }
    return {
      op: 'replace',
      path,
      json: (typeof reference.value === 'number' && numberToken(key)) || JSON.stringify(key),
    }
  })
  return {
    label: `Rename ${field.title}`,
    patch: [...followers, { op: 'rename', path: field.path, key }],
    subject: [...map, key],
  }
}

/** Moves an element of a list one place up or down. */
export function shiftElement(field: Field, by: -1 | 1): Gesture | undefined {
  const { node, parent, step } = field
  const neighbour = typeof step === 'number' && step + by >= 0 ? parent?.child(step + by) : undefined
  if (!node || !neighbour?.node) return undefined
  return {
    label: `Move ${field.title} ${by < 0 ? 'up' : 'down'}`,
    patch: [
      { op: 'restore', path: field.path, node: neighbour.node },
      { op: 'restore', path: neighbour.path, node },
    ],
    subject: neighbour.path,
  }
}
