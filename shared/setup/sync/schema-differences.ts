import { humanize, listOf, truncate } from '../../base/wording'
import { ANY } from '../../json/pattern'
import { toPointer } from '../../json/pointer'
import type { JsonValue } from '../../json/value'
import { placesIn } from '../../schema/places'
import type { Shape } from '../../schema/shape'
import type { SchemaDifference } from './report'

/** What is compared at each place, and what people call it. Other keywords mostly lead to other places. */
const KEYWORDS: Record<string, string> = {
  type: 'type',
  enum: 'choices',
  const: 'fixed value',
  required: 'required fields',
  minimum: 'minimum',
  maximum: 'maximum',
  exclusiveMinimum: 'lower bound',
  exclusiveMaximum: 'upper bound',
  multipleOf: 'step',
  minLength: 'least length',
  maxLength: 'greatest length',
  minItems: 'least number of entries',
  maxItems: 'greatest number of entries',
  pattern: 'pattern',
  format: 'format',
  default: 'default',
  title: 'title',
  description: 'help text',
}
const SETS = ['enum', 'required']

interface Place {
  parent: string | undefined
  label: string
  shape: Shape
}

/** How two schemas differ for a save, however each arranges its definitions. */
export function schemaDifferences(before: Shape, after: Shape): SchemaDifference[] {
  const [old, now] = [placesOf(before), placesOf(after)]
  const changed = [...now].flatMap(([path, { label, shape }]): SchemaDifference[] => {
    const was = old.get(path)?.shape
    const words = was ? Object.keys(KEYWORDS).flatMap((keyword) => changeOf(keyword, was, shape)) : []
    return words.length > 0 ? [{ kind: 'changed', path, message: `${label}: ${words.join('; ')}.` }] : []
  })
  return [
    ...onlyIn(old, now).map(([path, { label }]) => difference('removed', path, `${label} is gone.`)),
    ...onlyIn(now, old).map(([path, { label }]) => difference('added', path, `${label} is new.`)),
    ...changed,
  ]
}

function difference(kind: SchemaDifference['kind'], path: string, message: string): SchemaDifference {
  return { kind, path, message }
}

function placesOf(root: Shape): Map<string, Place> {
  const places = new Map<string, Place>()
  for (const { steps, shape } of placesIn(root)) {
    const step = steps.at(-1)
    const parent = step === undefined ? undefined : toPointer(steps.slice(0, -1))
    const name = step === undefined ? 'The save' : (shape.title ?? (step === ANY ? 'Entry' : humanize(step)))
    const label = parent ? `${places.get(parent)?.label} › ${name}` : name
    places.set(toPointer(steps), { parent, label, shape })
  }
  return places
}

/** Without the places inside them. */
function onlyIn(places: Map<string, Place>, others: Map<string, Place>): [string, Place][] {
  return [...places].filter(([path, { parent }]) => !others.has(path) && others.has(parent ?? ''))
}

function changeOf(keyword: string, before: Shape, after: Shape): string[] {
  const [old, now] = [valuesOf(keyword, before), valuesOf(keyword, after)]
  const [lost, gained] = [old.filter((one) => !now.includes(one)), now.filter((one) => !old.includes(one))]
  if (lost.length + gained.length === 0) return []
  const name = KEYWORDS[keyword]
  const list = (values: string[], conjunction: 'and' | 'or' = 'or'): string =>
    listOf(
      values.map((value) => truncate(value)),
      conjunction,
    )
  if (now.length === 0) return [`no ${name} any more`]
  if (old.length === 0) return [`now has the ${name} ${list(now, SETS.includes(keyword) ? 'and' : 'or')}`]
  if (!SETS.includes(keyword)) return [`the ${name} was ${list(old)}, and is now ${list(now)}`]
  return Object.entries({ gain: gained, lose: lost }).flatMap(([verb, values]) =>
    values.length > 0 ? `the ${name} ${verb} ${list(values, 'and')}` : [],
  )
}

function valuesOf(keyword: string, shape: Shape): string[] {
  if (keyword === 'type') return shape.types
  const declared = shape.schemas.flatMap((schema): JsonValue[] => {
    const value = schema[keyword]
    return value === undefined ? [] : SETS.includes(keyword) && Array.isArray(value) ? value : [value]
  })
  return [...new Set(declared.map((value) => JSON.stringify(value)))]
}
