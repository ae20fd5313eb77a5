import { StudioError } from '../../base/errors'
import { detectLayout } from '../../json/layout'
import { parseWithNonFinite } from '../../json/non-finite'
import { assertNesting, findFault, parseEmbedded, unreadableAt } from '../../json/parse'
import { isObject, type JsonValue } from '../../json/value'
import type { DecodedSave, SaveForm } from '../project/save-form'
import { keyForm, offsetBeforeQuoting, quoteBareKeys } from './bare-keys'

/**
 * A few short lines that cannot be the start of JSON, then a line that can. Comments and conflict
 * markers are no header: they are refused with their position.
 */
const HEADER =
  /^(?:(?:[ \t]{0,8}[^\s[{"/<\0][^\r\n\0\ufffd]{0,1000}|\[[A-Z][^\r\n\0"{]{0,200}\])[\r\n]{1,8}){1,8}?(?=\s*(?:\{|\[(?![A-Z])))/

/** A word on the line of the JSON, such as a game's mark. One that starts with a digit may be a length, which would go stale. */
const PREFIX = /^[A-Z][\w.-]{0,63}(?: ?[:=|;] ?| )?(?=\{\s*["\d]|\[\s*["[{])/i

/** A part of the file that should hold one JSON value. */
interface Segment {
  start: number
  text: string
}

/** Turns the text of a save file into JSON. `expected` decides whether a one-line file is read as JSON Lines. */
export function readSaveText(file: string, expected: SaveForm = {}): DecodedSave {
  let end = file.length
  while (end > 0 && ' \t\r\n\0'.includes(file.charAt(end - 1))) end--
  if (end === 0) throw new StudioError('unreadable', 'The file is empty.', { line: 1, column: 1 })
  const header = headerOf(file)
  const body = { start: header.length, text: file.slice(header.length, end) }
  const lines = linesOf(body, expected)
  const { text, form } = lines ? readLines(file, lines) : readSegment(file, body)
  return {
    text,
    form: {
      ...(header && { header }),
      ...form,
      indent: lines ? '' : detectLayout(text).indent,
      ...(file.includes('\r\n') && { lineEnd: '\r\n' }),
      ...(end < file.length && { trailer: file.slice(end) }),
    },
  }
}

/** Whether `start`, the first part of a text, is how a save begins. */
export function beginsLikeJson(start: string): boolean {
  return /^\s*(\{\s*["}\d-]|\[\s*["[\]{\dtfn-])/.test(start.slice(headerOf(start).length))
}

function headerOf(file: string): string {
  const lines = HEADER.exec(file)?.[0]
  // A line that leaves a bracket or a list open is the start of the JSON.
  return (lines && !/[[{,:]\s*$/.test(lines) ? lines : (PREFIX.exec(file)?.[0] ?? lines)) ?? ''
}

function linesOf(body: Segment, expected: SaveForm): Segment[] | undefined {
  const [, first, more] = /^\s*([^\r\n]*)\s*(\S?)/.exec(body.text) ?? []
  if (!more && !expected.lines) return undefined
  const value = parseEmbedded(quoteBareKeys(first ?? '').json)
  if (more ? value === undefined : !isObject(value)) return undefined
  return [...body.text.matchAll(/\S[^\r\n]*/g)].map((line) => ({
    start: body.start + line.index,
    text: line[0],
  }))
}

function readLines(file: string, lines: Segment[]): DecodedSave {
  // Each line is parsed alone, so that a broken one is named and cannot join up with the next.
  for (const line of lines) readSegment(file, line)
  const quoted = quoteBareKeys(`[${lines.map((line) => line.text).join(',')}]`)
  return { text: quoted.json, form: { lines: true, ...keyForm(quoted) } }
}

function readSegment(file: string, { start, text }: Segment): DecodedSave {
  if (isJson(text)) return { text, form: {} }
  const quoted = quoteBareKeys(text)
  if (isJson(quoted.json)) return { text: quoted.json, form: keyForm(quoted) }
  const { offset, problem } = findFault(quoted.json)
  throw unreadableAt(file, start + offsetBeforeQuoting(quoted, offset), problem)
}

function isJson(text: string): boolean {
  let value: JsonValue
  try {
    value = parseWithNonFinite(text)
  } catch {
    return false
  }
  assertNesting(value)
  return true
}
