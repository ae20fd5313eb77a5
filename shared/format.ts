import type { z } from 'zod'
import { StudioError } from './errors'
import { JsonDocument } from './json/document'
import { assertNesting, parseJson } from './json/parse'
import { toPointer, type Path } from './json/pointer'
import { positionFinder } from './json/position'
import { isObject, valueAt, type JsonValue } from './json/value'
import { listOf, truncate } from './wording'

/** The version of every format of our own: project, catalog, card and cooked output. */
export const FORMAT_VERSION = 1

/** Reads one of our own formats. A mistake is reported with its position, and a newer version by name. */
export function parseFormat<Schema extends z.ZodType>(schema: Schema, text: string): z.output<Schema> {
  const value = parseJson(text)
  assertNesting(value)
  const version = isObject(value) ? value.formatVersion : undefined
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    throw new StudioError(
      'unsupported-version',
      `This file has format version ${version}, and this Preset Studio reads up to ${FORMAT_VERSION}. Update Preset Studio.`,
    )
  }
  // Compiling a parser costs more than it saves, even over a thousand cards.
  const result = schema.safeParse(value, { jitless: true })
  if (result.success) return result.data
  const issue = result.error.issues[0] as z.core.$ZodIssue
  const path = issue.path as Path
  throw mistakeAt(text, path, describeIssue(issue, valueAt(value, path)))
}

/** The error for a value that is valid JSON but wrong for its place. `problem` continues "/path ...". */
export function mistakeAt(text: string, path: Path, problem: string): StudioError {
  const { line, column } = positionFinder(text)(JsonDocument.ofValid(text).locate(path).start)
  const place = path.length > 0 ? toPointer(path).slice(1) : 'The file'
  return new StudioError('unreadable', `${place} ${problem} (line ${line}, column ${column}).`, {
    line,
    column,
  })
}

function describeIssue(issue: z.core.$ZodIssue, found: JsonValue | undefined): string {
  if (found === undefined) return 'is missing'
  const shown = truncate(JSON.stringify(found))
  if (issue.code === 'custom') return issue.message
  if (issue.code === 'invalid_type') return `should be of type ${issue.expected}, not ${shown}`
  if (issue.code === 'invalid_value') {
    return `should be ${listOf(
      issue.values.map((value) => JSON.stringify(value)),
      'or',
      12,
    )}, not ${shown}`
  }
  return `cannot be ${shown}: ${issue.message}`
}
