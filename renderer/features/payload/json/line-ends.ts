// CodeMirror counts every line end as one character and hands back LF. The file keeps the ones that it has.

import type { ChangeSet, Text } from '@codemirror/state'

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}

/** Applies to the file's text the changes that were made to `shown`, its copy in the editor. */
export function applyChanges(text: string, shown: Text, changes: ChangeSet): string {
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n'
  const offsetOf = offsetFinder(text, shown)
  let changed = ''
  let copied = 0
  changes.iterChanges((from, to, _from, _to, inserted) => {
    changed += text.slice(copied, offsetOf(from)) + inserted.sliceString(0, undefined, lineEnd)
    copied = offsetOf(to)
  })
  return changed + text.slice(copied)
}

/** Positions must be asked for in rising order. */
function offsetFinder(text: string, shown: Text): (position: number) => number {
  if (text.length === shown.length) return (position) => position
  let pairs = 0
  let next = text.indexOf('\r\n')
  return (position) => {
    for (; next !== -1 && next - pairs < position; pairs++) next = text.indexOf('\r\n', next + 2)
    return position + pairs
  }
}
