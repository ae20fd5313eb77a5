import type { ErrorObject } from 'ajv'
import { truncate } from '../../base/wording'
import { setField, type Patch } from '../../json/patch'
import type { Path } from '../../json/pointer'
import { kindOf, type JsonObject, type JsonValue } from '../../json/value'

export interface Widening {
  patch: Patch
  message: string
}

/**
 * The smallest change that lets the subschema at `at` accept a value that it refused. `infer` gives a schema
 * for the value, and `mayQuote` says whether the value itself may be written into the project.
 */
export function widen(
  error: ErrorObject,
  at: Path,
  infer: () => JsonObject,
  mayQuote: boolean,
): Widening | undefined {
  const { keyword, params } = error
  const schema = error.parentSchema as JsonObject
  const value = error.data as JsonValue
  const union = ['anyOf', 'oneOf'].find((name) => Array.isArray(schema[name]))
  if (schema[keyword] === undefined) {
    const branch = keyword === 'enum' && mayQuote ? { const: value } : infer()
    return union
      ? { patch: [setField([...at, union, '-'], branch)], message: 'has one more form' }
      : undefined
  }
  if (keyword === 'type') {
    const kind = kindOf(value)
    const types = [...[schema.type].flat().filter((type) => kind !== 'number' || type !== 'integer'), kind]
    const details = Object.entries(infer()).filter(([name]) => schema[name] === undefined)
    return {
      patch: [['type', types.length > 1 ? types : kind] as const, ...details].map(([name, detail]) =>
        setField([...at, name], detail),
      ),
      message: `may be of type ${kind} too`,
    }
  }
  if (keyword === 'required') {
    const index = (schema.required as string[]).indexOf(String(params.missingProperty))
    return {
      patch: [{ op: 'remove', path: [...at, keyword, index] }],
      message: `may lack ${params.missingProperty}`,
    }
  }
  if (keyword === 'enum' && mayQuote) {
    return {
      patch: [setField([...at, keyword, '-'], value)],
      message: `may be ${truncate(JSON.stringify(value))} too`,
    }
  }
  if (keyword === 'oneOf')
    return {
      patch: [{ op: 'rename', path: [...at, keyword], key: 'anyOf' }],
      message: 'may fit several forms',
    }
  return {
    patch: [{ op: 'remove', path: [...at, keyword] }],
    message: `is no longer held to ${keyword} ${truncate(JSON.stringify(schema[keyword]))}`,
  }
}
