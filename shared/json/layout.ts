import { skipSpace, skipValue } from './scanner'

/** How a file is indented. With no `indent` everything stands on one line. */
export interface Layout {
  indent: string
  lineEnd: string
}

export const STANDARD_LAYOUT: Layout = { indent: '  ', lineEnd: '\n' }
export const COMPACT_LAYOUT: Layout = { indent: '', lineEnd: '' }

export function detectLayout(text: string): Layout {
  const [, lineEnd, indent] = /(\r?\n)([ \t]+)\S/.exec(text.slice(0, 4096)) ?? []
  return lineEnd && indent ? { indent, lineEnd } : COMPACT_LAYOUT
}

export function lineBreak(layout: Layout, level: number): string {
  return layout.lineEnd + layout.indent.repeat(level)
}

/** Lays valid JSON out afresh, as if nested `startLevel` deep. Only white space changes. */
export function layOut(json: string, layout: Layout, startLevel = 0): string {
  const breaks: string[] = []
  const breakAt = (level: number): string => (breaks[level] ??= lineBreak(layout, level))
  // Most text has this layout already, so it is copied in stretches, which end only where the white space differs.
  const parts: string[] = []
  let copied = 0
  let level = startLevel
  let previous = ''
  for (let end = 0; ;) {
    const start = skipSpace(json, end)
    const first = json.charAt(start)
    const justOpened = previous === '{' || previous === '['
    const closes = first === '}' || first === ']'
    if (justOpened) level++
    if (closes) level--
    const space =
      justOpened !== closes || previous === ','
        ? breakAt(level)
        : previous === ':' && layout.indent
          ? ' '
          : ''
    if (start - end !== space.length || !json.startsWith(space, end)) {
      parts.push(json.slice(copied, end), space)
      copied = start
    }
    if (first === '') return parts.join('') + json.slice(copied)
    end =
      closes || first === '{' || first === '[' || first === ',' || first === ':'
        ? start + 1
        : skipValue(json, start)
    previous = first
  }
}

/** The text of a file that the studio writes for the first time. */
export function asNewFile(json: string): string {
  return `${layOut(json, STANDARD_LAYOUT)}\n`
}
