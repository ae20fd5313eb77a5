import type { ErrorObject } from 'ajv'
import { countOf, listOf, truncate } from '../base/wording'
import type { Problem } from '../findings/finding'
import { pathOf, type Match } from '../json/pattern'
import { fromPointer } from '../json/pointer'
import { isContainer, type JsonValue } from '../json/value'
import { describePlace, trailOf } from '../payload/naming'
import type { Payload } from '../payload/payload'
import { isDueToStripping } from './stripped-faults'

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  object: 'a group of fields',
  array: 'a list',
  null: 'empty',
}

const BOUNDS: Record<string, string> = {
  '>=': 'at least',
  '<=': 'at most',
  '>': 'more than',
  '<': 'less than',
}

/** Ajv's errors in a designer's words, one for each place. */
export function schemaProblems(payload: Payload, errors: readonly ErrorObject[]): Problem[] {
  const problems = new Map<string, Problem>()
  for (const error of errors) {
    const match = payload.at(fromPointer(error.instancePath)) ?? payload.root
    const place = `${error.instancePath}\n${String(error.params.missingProperty)}`
    if (problems.has(place) || isAcceptable(payload, match, error) || isDueToStripping(payload, match, error))
      continue
    const path = pathOf(match)
    const message = `${describePlace(payload, path)} ${describeFault(payload, match, error)}.`
    problems.set(place, { code: 'schema', severity: 'error', path, message })
  }
  return [...problems.values()]
}

function isAcceptable(payload: Payload, match: Match, { keyword, params }: ErrorObject): boolean {
  // The view shows embedded JSON opened, but the file does hold the string that the schema asks for.
  if (keyword === 'type')
    return String(params.type).includes('string') && payload.document.at(pathOf(match))?.kind === 'string'
  if (typeof match.value !== 'string' || (keyword !== 'enum' && keyword !== 'const')) return false
  return choicesOf(params).some(
    (choice) => typeof choice === 'string' && payload.fold(choice) === payload.idOf(match),
  )
}

function choicesOf(params: ErrorObject['params']): JsonValue[] {
  return (params.allowedValues ?? [params.allowedValue]) as JsonValue[]
}

function describeFault(
  payload: Payload,
  match: Match,
  { keyword, params, parentSchema }: ErrorObject,
): string {
  const found = describeFound(payload, match)
  const limit = Number(params.limit)
  const bound = keyword.startsWith('min') ? 'at least' : 'at most'
  switch (keyword) {
    case 'type':
      return `must be ${listOf(
        [params.type].flat().map((type: string) => TYPE_NAMES[type] ?? type),
        'or',
      )}, but is ${found}`
    case 'required':
    case 'dependencies':
    case 'dependentRequired':
      return `lacks ${trailOf(payload, [...pathOf(match), String(params.missingProperty)]).at(-1)}`
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return `must be ${BOUNDS[String(params.comparison)]} ${limit}, but is ${found}`
    case 'multipleOf':
      return `must be a multiple of ${params.multipleOf}, but is ${found}`
    case 'enum':
    case 'const':
      return `must be ${listOf(
        choicesOf(params).map((choice) => truncate(JSON.stringify(choice))),
        'or',
      )}, but is ${found}`
    case 'minLength':
    case 'maxLength':
      return keyword === 'minLength' && limit === 1
        ? 'must not be empty'
        : `must have ${bound} ${countOf(limit, 'character')}`
    case 'minItems':
    case 'maxItems':
    case 'minProperties':
    case 'maxProperties':
      return `must have ${bound} ${countOf(limit, 'entry', 'entries')}, but has ${Object.keys(match.value ?? {}).length}`
    case 'uniqueItems':
      return `has the same value twice, as entries ${Math.min(params.i, params.j) + 1} and ${Math.max(params.i, params.j) + 1}`
    case 'pattern':
    case 'format': {
      if (match.value === '') return 'must not be empty'
      // The value is left out of the message, because it may be an id that is meaningless or private.
      const help =
        parentSchema?.description ??
        (keyword === 'format' ? `Expected: ${params.format}` : `Expected: ${params.pattern}`)
      return `is not written in the form that the game reads. ${String(help).replace(/\.$/, '')}`
    }
    case 'oneOf':
      return 'fits more than one of its allowed forms'
    default:
      return 'is not allowed by the save schema'
  }
}

function describeFound(payload: Payload, match: Match): string {
  if (isContainer(match.value)) return Array.isArray(match.value) ? 'a list' : 'a group of fields'
  if (match.value === null) return 'empty'
  const text = truncate(payload.textOf(match), 40)
  return typeof match.value === 'string' ? `"${text}"` : text
}
