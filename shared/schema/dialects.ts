// Schemas as older drafts and .NET's generators write them.

import { ProjectRegExp } from '../base/project-regexp'
import { isObject, type JsonObject, type JsonValue } from '../json/value'

const HOLD_SCHEMAS_BY_NAME = ['properties', 'patternProperties', 'definitions', '$defs', 'dependencies']
const HOLD_SCHEMAS = 'items additionalItems additionalProperties allOf anyOf oneOf not prefixItems'.split(' ')
const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' }

/** Rewrites, in place, the keywords of draft-03, draft-04 and OpenAPI 3.0 that later drafts spell otherwise. */
export function modernize(schema: JsonValue | undefined): void {
  if (!isObject(schema)) return
  if (typeof schema.id === 'string') {
    schema.$id ??= schema.id
    delete schema.id
  }
  for (const [exclusive, inclusive] of Object.entries(BOUNDS)) {
    const [flag, bound] = [schema[exclusive], schema[inclusive]]
    if (typeof flag !== 'boolean') continue
    Reflect.deleteProperty(schema, exclusive)
    if (!flag || bound === undefined) continue
    schema[exclusive] = bound
    Reflect.deleteProperty(schema, inclusive)
  }
  if (schema.type === 'any') delete schema.type
  if (schema.type !== undefined && (schema.nullable === true || schema['x-nullable'] === true))
    schema.type = [...new Set([schema.type, 'null'].flat())]
  delete schema.nullable
  liftRequired(schema)
  for (const keyword of HOLD_SCHEMAS) [schema[keyword]].flat().forEach(modernize)
  for (const keyword of HOLD_SCHEMAS_BY_NAME) {
    const named = schema[keyword]
    if (isObject(named)) Object.values(named).forEach(modernize)
  }
}

/** Draft-03 says `"required": true` on the field itself. */
function liftRequired(schema: JsonObject): void {
  if (typeof schema.required === 'boolean') delete schema.required
  const fields = isObject(schema.properties) ? Object.entries(schema.properties) : []
  const required = fields.filter(([, field]) => isObject(field) && field.required === true)
  if (required.length > 0) schema.required = required.map(([key]) => key)
}

const DOTNET_ESCAPES: Record<string, string> = { A: '^', z: '$', Z: '$' }

/** A schema's `pattern`. .NET has inline options and anchors of its own, and lets any sign be escaped. */
export function schemaRegExp(pattern: string): ProjectRegExp {
  const [prefix = '', options = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? []
  const source = pattern
    .slice(prefix.length)
    .replace(/\(\?'(\w+)'/g, '(?<$1>')
    .replace(/\\([^])/g, (escape, sign: string) => DOTNET_ESCAPES[sign] ?? escape)
  // Unicode mode refuses needless escapes such as "\-", so it is used only where the pattern needs it.
  const needsUnicode = /\\[pP]\{|\\u\{|[\ud800-\udbff]/.test(source)
  const strict = (): string =>
    source.replace(/\\([-_#@:"'&%=!<>,;~` ])|\\[^]/g, (escape, sign?: string) =>
      sign ? `\\x${sign.charCodeAt(0).toString(16)}` : escape,
    )
  return needsUnicode ? new ProjectRegExp(strict(), `${options}u`) : new ProjectRegExp(source, options)
}

const DATE = String.raw`\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])`
const TIME = String.raw`([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?(Z|[+-]\d\d(:?\d\d)?)?`
const TIME_SPAN = String.raw`-?(\d+[.:])?\d\d?:[0-5]\d:[0-5]\d(\.\d+)?`
const ISO_DURATION = String.raw`-?P(?=.)(\d+[YMWD])*(T(\d+(\.\d+)?[HMS])+)?`

/** .NET writes a date with no zone, and a `TimeSpan` as "1.02:03:04", under the standard formats' names. */
export const LENIENT_FORMATS: Record<string, RegExp> = {
  'date-time': new RegExp(String.raw`^${DATE}[T\s]${TIME}$|^/Date\(-?\d+([+-]\d{4})?\)/$`, 'i'),
  time: new RegExp(`^${TIME}$`, 'i'),
  duration: new RegExp(`^(${TIME_SPAN}|${ISO_DURATION})$`),
}
