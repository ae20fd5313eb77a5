import { StudioError } from '#shared/base/errors'
import { JsonDocument } from '#shared/json/document'
import { canonicalNumber } from '#shared/json/number'
import { parseJson } from '#shared/json/parse'
import { awkwardJson } from '#test/support/json-arbitraries'
import fc from 'fast-check'
import { expect, it } from 'vitest'

it.each([
  ['{\r\n\t"hp": none\r\n}', 'unexpected "n" at line 2, column 8'],
  ['[-nan(ind) 1]', 'A comma is missing at line 1, column 12'],
  ['[\n-info]', 'at line 2, column 1'],
  ['{\n<<<<<<< HEAD\n}', 'merge conflict marker at line 2, column 1'],
  ['{"a": [1,\n]}', 'trailing comma, but there is one before the bracket at line 2, column 1'],
  ['{ // note\n}', 'no comments, but there is one at line 1, column 3'],
  ['{"a": [1, 2', 'cut short at line 1, column 12'],
  [' ', 'The file is empty'],
])('says what is wrong with %j, and where', (text, message) => {
  expect(() => parseJson(text)).toThrow(message)
})

it('reads 200 levels of nesting, and names the limit past it', () => {
  const nested = (levels: number) => '['.repeat(levels) + ']'.repeat(levels)
  expect(JsonDocument.parse(nested(200)).text).toBe(nested(200))
  expect(() => JsonDocument.parse(nested(100_000))).toThrow('limit of 500 levels')
  expect(() => JsonDocument.parse('['.repeat(100_000))).toThrow('limit of 500 levels')
})

it('either reads damaged text as JSON.parse does, or refuses it with a position', () => {
  const noise = fc.string({ unit: fc.constantFrom(...'{}[]",:\\ \n0-.etn\u0000\u00a0'), maxLength: 3 })
  fc.assert(
    fc.property(awkwardJson, fc.nat(), fc.nat(3), noise, (text, place, cut, inserted) => {
      const at = place % text.length
      const damaged = text.slice(0, at) + inserted + text.slice(at + cut)
      let document: JsonDocument
      try {
        document = JsonDocument.parse(damaged)
      } catch (error) {
        expect(error).toBeInstanceOf(StudioError)
        expect((error as StudioError).place.line).toBeGreaterThan(0)
        return
      }
      const { root } = document
      expect((root.isContainer ? root.withMembers(root.members) : root).value).toEqual(JSON.parse(damaged))
    }),
    { numRuns: 3000 },
  )
})

it('compares numbers by value, with every digit of a large integer', () => {
  expect(['1.0', '1e0', '-0.0', '9007199254740993', '1e+17'].map(canonicalNumber)).toEqual([
    '1',
    '1',
    '0',
    '9007199254740993',
    '100000000000000000',
  ])
})
