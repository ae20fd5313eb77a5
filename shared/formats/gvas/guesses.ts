// Before Unreal 5.4, the tag of a container does not say which struct or enum it holds. Every codec is exact, so a guess
// that uses up the bytes also writes them back.

import type { Dialect } from './header'
import { typeName, UNNAMED, type TypeName } from './type-name'

/** Of those with one size, the likeliest comes first. */
const STRUCTS = [
  UNNAMED,
  'Guid',
  'Vector',
  'IntVector',
  'IntPoint',
  'SoftObjectPath',
  'GameplayTagContainer',
  'Color',
  'Quat',
]
const CONTAINERS = ['ArrayProperty', 'SetProperty', 'MapProperty', 'OptionalProperty']
const SOFT_REFERENCES = ['SoftObjectProperty', 'SoftClassProperty', 'SoftObjectPath', 'SoftClassPath']

/** What small integers look like when they are read as floats. */
export const MISREAD_INTEGER = /:-?[\d.]+e-(3[89]|4\d|3\d\d)[,}]/

/** The types that a value with this tag may have. */
export function guessesFor(type: TypeName, dialect: Dialect): TypeName[] {
  const { name, parameters } = type
  const [first, second] = parameters
  if (first && CONTAINERS.includes(name)) {
    const values = second && guessesFor(second, dialect)
    return guessesFor(first, dialect).flatMap(
      (key) => values?.map((value) => typeName(name, key, value)) ?? typeName(name, key),
    )
  }
  // Some archives write a soft reference as one string.
  if (SOFT_REFERENCES.includes(name === 'StructProperty' ? (first?.name ?? '') : name))
    return [type, typeName('ObjectProperty')]
  if (first || dialect.typeTrees) return [type]
  if (name === 'StructProperty') return STRUCTS.map((struct) => typeName(name, struct))
  return name === 'ByteProperty' ? [typeName(name, 'None'), typeName(name, UNNAMED)] : [type]
}
