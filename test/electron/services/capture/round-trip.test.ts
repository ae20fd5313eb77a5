import { gatedRoundTrip } from '#services/capture/hidden-identity'
import { changed, KNIGHT, set } from '#test/support/characters'
import { eternal } from '#test/support/game-model'
import { expect, it } from 'vitest'

it.each([
  [[], ['/characterName']],
  [['character-name'], []],
  [['Character-Name'], []],
])('with the optional strip rules %j, a new name differs at %j', (rules, paths) => {
  const texts = { played: KNIGHT, captured: changed(KNIGHT, set({ characterName: 'Somebody' })) }
  expect(gatedRoundTrip(eternal, texts, rules).map(({ path }) => path)).toEqual(paths)
})
