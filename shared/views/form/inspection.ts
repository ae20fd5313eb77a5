// Which fields of an element the inspector shows, and how it sets them out.

import { typeOf } from '../../schema/defaults'
import { fieldIn, stepsOf, type Field } from '../field'

const MAX_FIELDS_ON_A_LINE = 3
const LONG_TOKEN = 9
const GUID = /^"\{?[\da-f]{8}(-?[\da-f]{4}){4}[\da-f]{8}\}?"$/i

/** All but the generated id and the catalog id, which the heading stands for, and GUIDs that lead nowhere. */
export function inspectedFields(
  group: Field,
  only?: readonly string[],
  omit: readonly string[] = [],
): Field[] {
  if (only) return only.map((path) => fieldIn(group, path))
  // A schema may refer to itself, so what is absent is offered one level deep only.
  if (!group.node && !group.parent?.node) return []
  return stepsOf(group)
    .map((step) => group.child(step))
    .filter((field) => !field.isGeneratedKey && !omit.includes(String(field.step)))
    .filter((field) =>
      field.link ? !field.instanceOf : field.control !== 'text' || !GUID.test(field.node?.text ?? ''),
    )
}

/** Whether a container is a list or a map, with elements that come and go, as opposed to a group of fields. */
export function isMapLike({ container, shape }: Field): boolean {
  if ((container?.kind ?? typeOf(shape)) === 'array') return true
  return shape.fields.size === 0 && shape.field('').schemas.length > 0
}

/** The fields of an element that is small enough for one line, the one that names it first. */
export function lineOf(element: Field): Field[] | undefined {
  if (element.control !== 'container') return [element]
  if (element.container?.kind !== 'object' || element.hasKinds) return undefined
  const fields = stepsOf(element)
    .map((step) => element.child(step))
    .filter((field) => !field.isGeneratedKey)
  const wide = fields.filter((field) => field.control !== 'number' && field.control !== 'boolean')
  const fits =
    fields.length > 0 &&
    fields.length <= MAX_FIELDS_ON_A_LINE &&
    wide.every((field) => field.control !== 'container')
  const named = wide.filter((field) => field.control !== 'token')
  return fits && named.length <= 1
    ? [...named, ...fields.filter((field) => !named.includes(field))]
    : undefined
}

export function isLong({ control, node }: Field): boolean {
  return control === 'number'
    ? (node?.text.length ?? 0) > LONG_TOKEN
    : control !== 'boolean' && control !== 'token'
}
