import type { z } from 'zod'
import { StudioError } from '../base/errors'
import { listOf, truncate } from '../base/wording'
import { JsonDocument } from '../json/document'
import { assertNesting, parseJson } from '../json/parse'
import { toPointer, type Path } from '../json/pointer'
import { positionFinder } from '../json/position'
import { isContainer, valueAt, type JsonValue } from '../json/value'
import { IGNORED, laterKeyAt, type IgnoredValue } from './later-keys'

/** The version that each of our own formats is written in. Each can move on without the others. */
export const FORMAT_VERSIONS = {
  project: 1,
  catalog: 1,
  card: 1,
  cooked: 1,
  userSettings: 1,
  history: 1,
  form: 1,
} as const

/**
 * Reads one of our own formats. A mistake is reported with its position, and a newer version by name.
 * A mistake under one of `laterKeys` only sets that key aside: see `ignoredIn`.
 */
export function parseFormat<Schema extends z.ZodType>(
  schema: Schema,
  text: string,
  laterKeys: readonly string[] = [],
): z.output<Schema> {
  const value = parseJson(text)
  assertNesting(value)
  if (isContainer(value)) Reflect.deleteProperty(value, IGNORED)
  const ignored: IgnoredValue[] = []
  for (;;) {
    // Compiling a parser costs more than it saves, even over a thousand cards.
    const result = schema.safeParse(value, { jitless: true })
    if (result.success)
      return ignored.length > 0
        ? Object.assign(result.data as z.output<Schema> & object, { [IGNORED]: ignored })
        : result.data
    for (const issue of result.error.issues) assertNotNewer(issue, value)
    const issue = result.error.issues[0] as z.core.$ZodIssue
    const at = issue.path as Path
    const problem = describeIssue(issue, valueAt(value, at))
    const path = laterKeyAt(laterKeys, value, at)
    const unfit = path && valueAt(value, path)
    if (!path || unfit === undefined) throw mistakeAt(text, at, problem)
    ignored.push({ path, value: unfit, at, problem })
    Reflect.deleteProperty(valueAt(value, path.slice(0, -1)) as object, String(path.at(-1)))
  }
}

/** A newer file may differ in any way, so only its version is reported. */
function assertNotNewer(issue: z.core.$ZodIssue, file: JsonValue): void {
  if (issue.code !== 'invalid_value' || issue.path.join() !== 'formatVersion') return
  const version = valueAt(file, ['formatVersion'])
  const newest = Math.max(...issue.values.map(Number))
  if (typeof version !== 'number' || version <= newest) return
  throw new StudioError(
    'unsupported-version',
    `This file has format version ${version}, and this Preset Studio reads up to ${newest}. Update Preset Studio.`,
  )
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

/** The message of `mistakeAt` for a form, which has no paths or lines. Any other message stays as it is. */
export function withoutPlace(message: string, path: Path): string {
  const place = `${toPointer(path).slice(1)} `
  if (!message.startsWith(place)) return message
  const problem = message.slice(place.length).replace(/ \(line \d+, column \d+\)\.$/, '.')
  return `This ${problem.replace('cannot be "":', 'cannot be empty:')}`
}

function describeIssue(issue: z.core.$ZodIssue, found: JsonValue | undefined): string {
  if (found === undefined) return 'is missing'
  const shown = truncate(JSON.stringify(found))
  if (issue.code === 'custom') return issue.message
  if (issue.code === 'invalid_type')
    return `should be of type ${issue.expected.replace('record', 'object')}, not ${shown}`
  if (issue.code === 'invalid_value') {
    return `should be ${listOf(
      issue.values.map((value) => JSON.stringify(value)),
      'or',
      12,
    )}, not ${shown}`
  }
  return `cannot be ${shown}: ${issue.message}`
}
