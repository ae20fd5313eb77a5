import { printParseErrorCode, visit } from 'jsonc-parser'
import { StudioError } from '../base/errors'
import { MAX_NESTING_LEVELS, tooDeep } from '../base/limits'
import { parseWithNonFinite, replaceNonFinite } from './non-finite'
import { positionFinder } from './position'
import { isContainer, type JsonValue } from './value'

/** `JSON.parse`, with `NaN` and its like, and with a failure that says what is wrong and where. */
export function parseJson(text: string): JsonValue {
  try {
    return parseWithNonFinite(text)
  } catch {
    if (text.trim() === '') throw new StudioError('unreadable', 'The file is empty.', { line: 1, column: 1 })
    const { offset, problem } = findFault(text)
    throw unreadableAt(text, offset, problem)
  }
}

/** The object or array that a string holds as JSON, if it holds one. */
export function parseEmbedded(text: string): JsonValue | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined
  try {
    return parseWithNonFinite(text)
  } catch {
    return undefined
  }
}

export function assertNesting(value: JsonValue, level = 1): void {
  if (!isContainer(value)) return
  if (level > MAX_NESTING_LEVELS) throw tooDeep()
  for (const child of Object.values(value)) assertNesting(child, level + 1)
}

export function unreadableAt(text: string, offset: number, problem: string): StudioError {
  const { line, column } = positionFinder(text.slice(0, offset))(offset)
  return new StudioError('unreadable', `${problem} at line ${line}, column ${column}.`, { line, column })
}

/** The first fault of a text that `parseJson` refuses. */
export function findFault(text: string): { offset: number; problem: string } {
  let fault = { offset: 0, problem: 'Not valid JSON' }
  let level = 0
  const enter = (): void => {
    if (++level > MAX_NESTING_LEVELS) throw tooDeep()
  }
  const leave = (): void => void level--
  try {
    visit(
      replaceNonFinite(text, (word) => '0'.padEnd(word.length)),
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        // Only the first fault is worth reporting, and throwing is the only way to stop the visitor.
        onError: (code, offset, length) => {
          fault = { offset, problem: describeFault(printParseErrorCode(code), text, offset, length) }
          throw fault
        },
      },
      { disallowComments: true },
    )
  } catch (error) {
    if (error !== fault) throw error
  }
  return fault
}

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidCommentToken: 'JSON allows no comments, but there is one',
  PropertyNameExpected: 'A field name in double quotes is missing',
  ValueExpected: 'A value is missing',
  ColonExpected: 'A colon is missing',
  CommaExpected: 'A comma is missing',
  EndOfFileExpected: 'There is more text after the end of the JSON',
  UnexpectedEndOfString: 'A closing quote is missing from the text',
  InvalidCharacter: 'There is a raw control character in the text',
  InvalidEscapeCharacter: 'There is a backslash that escapes nothing in the text',
  InvalidUnicode: 'There is an incomplete \\u escape in the text',
}

function describeFault(
  code: ReturnType<typeof printParseErrorCode>,
  text: string,
  offset: number,
  length: number,
): string {
  const rest = text.slice(offset, offset + 200)
  if (/^(<{7}|={7}|>{4,7})/.test(rest)) return 'There is an unresolved merge conflict marker'
  const reachesEnd = text.slice(offset + length).trim() === ''
  if (reachesEnd && (length === 0 || code === 'UnexpectedEndOfString')) return 'The JSON is cut short'
  if (/^[\]}]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(',')) {
    return 'JSON allows no trailing comma, but there is one before the bracket'
  }
  // One character only: the whole token could be somebody's id.
  return FAULTS[code] ?? `Not valid JSON: unexpected ${JSON.stringify(rest.charAt(0))}`
}
