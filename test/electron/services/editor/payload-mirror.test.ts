import { PayloadMirror } from '#services/editor/payload-mirror'
import { expect, test } from 'vitest'

test('follows splices of the version that it holds, and takes no other', () => {
  const mirror = new PayloadMirror()
  const splice = { start: 1, end: 2, text: '25' }
  mirror.hold('read', '[1]')
  expect(mirror.update({ version: 'a', since: 'read', splice })).toBe('[25]')
  expect(mirror.update({ version: 'b', since: 'read', splice })).toBeUndefined()
  expect(mirror.update({ version: 'b', text: '[7, 8]' })).toBe('[7, 8]')
  expect(mirror.update({ version: 'c', since: 'b', splice })).toBe('[25, 8]')
})
