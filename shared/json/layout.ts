import { tokensOf } from './scanner'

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
  const parts: string[] = []
  let level = startLevel
  let justOpened = false
  for (const token of tokensOf(json)) {
    if (token === '}' || token === ']') {
      level--
      if (!justOpened) parts.push(lineBreak(layout, level))
    } else if (justOpened) parts.push(lineBreak(layout, level))
    parts.push(token)
    justOpened = token === '{' || token === '['
    if (justOpened) level++
    else if (token === ',') parts.push(lineBreak(layout, level))
    else if (token === ':' && layout.indent) parts.push(' ')
  }
  return parts.join('')
}

/** The text of a file that the studio writes for the first time. */
export function asNewFile(json: string): string {
  return `${layOut(json, STANDARD_LAYOUT)}\n`
}
