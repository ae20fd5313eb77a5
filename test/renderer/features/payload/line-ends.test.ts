import { EditorState } from '@codemirror/state'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applyChanges, withLineFeeds } from '../../../../renderer/features/payload/json/line-ends'

function type(text: string, ...changes: { from: number; to?: number; insert?: string }[]) {
  const state = EditorState.create({ doc: text })
  const transaction = state.update({ changes })
  return { file: applyChanges(text, state.doc, transaction.changes), shown: transaction.newDoc.toString() }
}

test("a new line gets the file's line end, and other lines keep their own", () => {
  expect(type('a\r\nb\nc\r\nd', { from: 3, insert: '\nx' }, { from: 6, to: 7, insert: 'e' }).file).toBe(
    'a\r\nb\r\nx\nc\r\ne',
  )
})

test('the file and the editor always hold the same lines', () => {
  const text = fc.array(fc.constantFrom('a', '\n', '\r\n')).map((parts) => parts.join(''))
  fc.assert(
    fc.property(text, fc.nat(), fc.nat(), text, (before, a, b, insert) => {
      const [from, to] = [a, b].map((at) => at % (withLineFeeds(before).length + 1)).sort((x, y) => x - y)
      const { file, shown } = type(before, { from: from!, to, insert })
      expect(withLineFeeds(file)).toBe(shown)
    }),
    { seed: 3 },
  )
})
