// The forms are made from the project format itself, so a new setting or rule type shows up without work here.

import { humanize } from '#shared/base/wording'
import { pathPattern } from '#shared/formats/project/fields'
import { projectSchema } from '#shared/formats/project/settings'
import { valueAt, type JsonValue } from '#shared/json/value'
import { z } from 'zod'

/** The part of JSON Schema that the project format uses. */
export interface Spec {
  type?: string | string[]
  title?: string
  description?: string
  default?: JsonValue
  const?: string | number
  enum?: string[]
  pattern?: string
  minimum?: number
  minLength?: number
  minItems?: number
  properties?: Record<string, Spec>
  required?: string[]
  additionalProperties?: Spec
  items?: Spec
  prefixItems?: Spec[]
  oneOf?: Spec[]
}

export const PROJECT_SPEC = z.toJSONSchema(projectSchema, { io: 'input' }) as Spec
const PATH_SPEC = z.toJSONSchema(pathPattern) as Spec

export function holdsPath(spec: Spec): boolean {
  return spec.pattern === PATH_SPEC.pattern
}

/** What every path field would repeat is said once, above the forms. */
export function hintOf(spec: Spec): string | undefined {
  return spec.description === PATH_SPEC.description ? undefined : spec.description
}

export function isRecord(spec: Spec): boolean {
  return Boolean(spec.properties ?? spec.oneOf)
}

/** What each element of a list, or entry of a map, looks like. */
export function memberSpec(spec: Spec): Spec | undefined {
  return isRecord(spec) ? undefined : (spec.prefixItems?.[0] ?? spec.items ?? spec.additionalProperties)
}

/** The field that tells one branch of a union from the others, such as `type: "unique"`. */
export function tagOf(variant: Spec): { field: string; value: string } | undefined {
  const [field, spec] =
    Object.entries(variant.properties ?? {}).find(([, each]) => typeof each.const === 'string') ?? []
  return field === undefined ? undefined : { field, value: String(spec?.const) }
}

export function variantOf(spec: Spec, value: JsonValue | undefined): Spec {
  const isChosen = (variant: Spec): boolean =>
    valueAt(value, [tagOf(variant)?.field ?? '']) === tagOf(variant)?.value
  return spec.oneOf?.find(isChosen) ?? spec
}

/** The least that a new value must have. `suggest` fills in a field that has to name something. */
export function starterOf(spec: Spec, suggest: (field: string) => string | undefined, field = ''): JsonValue {
  const member = memberSpec(spec)
  if (member && spec.type === 'array') {
    return Array.from({ length: spec.prefixItems?.length ?? spec.minItems ?? 0 }, () =>
      starterOf(member, suggest, field),
    )
  }
  if (spec.type === 'object') {
    return Object.fromEntries(
      (spec.required ?? []).map((key) => [key, starterOf(spec.properties?.[key] ?? {}, suggest, key)]),
    )
  }
  if (spec.type === 'number' || spec.type === 'integer') return Math.max(0, spec.minimum ?? 0)
  return (
    spec.const ??
    spec.enum?.[0] ??
    (holdsPath(spec) ? '/' : (suggest(field) ?? (spec.minLength ? 'New' : '')))
  )
}

/** How an entry is known while it is folded: by name, and by what it applies to. */
export function captionOf(
  key: string | number,
  value: JsonValue | undefined,
): { title: string; detail: string } {
  const first = (...fields: string[]): JsonValue | undefined =>
    fields.map((field) => valueAt(value, [field])).find((found) => found !== undefined)
  const kind = first('type', 'op')
  const steps = first('steps') && `Version ${first('from')} to ${first('to')}`
  const name =
    typeof key === 'string' ? key : (first('label', 'title', 'name', 'container', 'id', 'slot') ?? steps)
  const title = [kind && humanize(String(kind)), kind && first('slot') ? undefined : name]
    .filter(Boolean)
    .join(': ')
  return {
    title: title || `Entry ${Number(key) + 1}`,
    detail: [first('where', 'path', 'paths', 'collection', 'description') ?? []].flat().join(', '),
  }
}
