import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LineSplitter } from '#shared/bridge/line-splitter'

test('gives the same lines wherever the packets are cut', () => {
  const bytes = Buffer.from('{"name":"Zoë 剣士 🐉"}\r\n\n{"id":2}\n')
  fc.assert(
    fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b), bytes.length]
      const splitter = new LineSplitter()
      const lines = edges.slice(1).flatMap((end, index) => splitter.push(bytes.subarray(edges[index], end)))
      expect(lines).toEqual(['{"name":"Zoë 剣士 🐉"}', '{"id":2}'])
      expect(splitter.isMidLine).toBe(false)
    }),
  )
})

test('limits each line, not the stream, and does not wait for the end of a long one', () => {
  const splitter = new LineSplitter(4)
  expect(splitter.push(Buffer.from('1234\n5678\n123'))).toEqual(['1234', '5678'])
  expect(splitter.isMidLine).toBe(true)
  expect(() => splitter.push(Buffer.from('45'))).toThrow(/larger than the limit/)
})

test('refuses bytes that are not UTF-8', () => {
  expect(() => new LineSplitter().push(Buffer.from([0x22, 0xeb, 0x0a]))).toThrow(/not valid UTF-8/)
})
