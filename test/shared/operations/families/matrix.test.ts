import { combinationsOf } from '#shared/operations/families/matrix'
import { Payload } from '#shared/payload/payload'
import { gameWith } from '#test/support/game-model'
import { expect, it } from 'vitest'

const game = gameWith({}, { properties: { gold: { type: 'integer' } } })
const base = Payload.read('{"gold":5,"seen":{"5448bd6b":false,"77ac01ef":false}}', game)
const titlesOf = (path: string, values: string) =>
  combinationsOf(base, [{ path, values }]).map(([setting]) => setting.title)

it("names a map's entries after the map, not after its first key", () => {
  expect(titlesOf('/seen/*', 'true')).toEqual(['Seen true'])
})

it.each(['1,000', '250, 1,500'])('refuses the grouped number in "%s"', (values) => {
  expect(() => titlesOf('/gold', values)).toThrow('write each number without one')
})

it('takes numbers of three digits as values of their own', () => {
  expect(titlesOf('/gold', '1,500')).toEqual(['Gold 1', 'Gold 500'])
})
