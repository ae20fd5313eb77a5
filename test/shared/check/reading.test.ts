import fc from 'fast-check'
import { expect, it } from 'vitest'
import { read, reread, type Reading } from '#shared/check/reading'
import { eternalFile, eternalGame } from '#test/support/game-model'
import { awkwardJson } from '#test/support/json-arbitraries'

const game = eternalGame()
const KNIGHT = eternalFile('library/Ashen_Knight/payload.json')

function outcome(reader: () => Reading) {
  try {
    const { payload, strangers, mayRepeatKeys } = reader()
    return { text: payload.text, view: payload.view, strangers, mayRepeatKeys }
  } catch (error) {
    return String(error)
  }
}

it('keeps what a typed value left alone', () => {
  const earlier = read(KNIGHT, game)
  const { payload } = reread(earlier, KNIGHT.replace(/"craftingResource": \d+/, '"craftingResource": -12'))
  expect(payload.at(['craftingResource'])?.value).toBe(-12)
  expect(payload.at(['items'])?.value).toBe(earlier.payload.at(['items'])?.value)
})

it('reads any run of edits as it would read each text afresh', () => {
  const edit = fc.record({
    at: fc.nat(KNIGHT.length),
    removed: fc.nat(3),
    typed: fc.constantFrom('', '7', '-', 'x', ' ', '"', ':', '\\', ',1', '[]', '{}', '","a":"'),
  })
  fc.assert(
    fc.property(fc.array(edit, { minLength: 5 }), (edits) => {
      let earlier = read(KNIGHT, game)
      for (const { at, removed, typed } of edits) {
        const text = earlier.text.slice(0, at) + typed + earlier.text.slice(at + removed)
        expect(outcome(() => (earlier = reread(earlier, text)))).toEqual(outcome(() => read(text, game)))
      }
    }),
    { seed: 1, numRuns: 25 },
  )
})

it('suspects a repeated key whatever else the text holds', () => {
  const spelling = fc.constantFrom('"k":', '"k" \n:', '"\\u006b":', '"K":')
  fc.assert(
    fc.property(awkwardJson, spelling, (inner, repeat) => {
      expect(read(`{"k": ${inner}, ${repeat} 1}`, game).mayRepeatKeys).toBe(true)
    }),
  )
})

it.each(['"12:30"', '"a\\":b"', '"\\u003a"', '{"a\\\\" : 1}'])(
  'suspects none for the colon in %s',
  (json) => {
    expect(read(`{"k": ${json}}`, game).mayRepeatKeys).toBe(false)
  },
)
