import { expect, test } from 'vitest'
import { PayloadChecker } from '#shared/check/payload-checker'
import { strip } from '#shared/strip/strip'
import { eternal } from '#test/support/game-model'
import { Bot } from '../../../game/sample/bot/bot'
import { Dice } from '../../../game/sample/bot/dice'
import { buildSave } from '../../../game/sample/save/build'
import { restoreCharacter } from '../../../game/sample/save/restore'

const identity = {
  accountId: '5ED7771C006419DA13EC56E94DAC2B29',
  characterId: '897B59799A377DB981557E5D501BE522',
}
const withoutClock = (save: string) => save.replace(/"(playTimeSeconds|saveTimestamp)": .*/g, '')

test.each(['1', '2', '3', '4', '5'])(
  'with seed %s, each step changes the character and every save is valid',
  (seed) => {
    const checker = new PayloadChecker(eternal)
    const bot = new Bot(new Dice(seed), identity.accountId)
    const character = bot.createCharacter()
    let before = ''
    for (let step = 0; step < 200; step++) {
      bot.step(character)
      const save = buildSave(character, identity)
      expect(withoutClock(save)).not.toBe(withoutClock(before))
      before = save
      if (step % 20 !== 0) continue
      expect(checker.check(strip(save, eternal).payload.document.text).problems).toEqual([])
      expect(withoutClock(buildSave(restoreCharacter(save), identity))).toBe(withoutClock(save))
    }
  },
)

test('a seed repeats the choices', () => {
  const story = (seed: string) => {
    const bot = new Bot(new Dice(seed), identity.accountId)
    const character = bot.createCharacter()
    return Array.from({ length: 20 }, () => bot.step(character))
  }
  expect(story('a')).toEqual(story('a'))
  expect(story('a')).not.toEqual(story('b'))
})
