import type { Card } from '#shared/formats/preset/card'
import { Search } from '#shared/operations/find/search'
import { Payload } from '#shared/payload/payload'
import { cellOf, knight, setItem, slotOf, type Action } from '#test/support/characters'
import { gameWith } from '#test/support/game-model'
import { describe, expect, it } from 'vitest'

const card: Card = {
  formatVersion: 1,
  displayName: 'Ashen Knight',
  availability: 'Hidden',
  labels: ['regression'],
  notes: 'ETN-4821: crashes with the bow',
}
const ask = (query: string, payload = knight()) => new Search(query).ask('Ashen_Knight', card, payload)
const places = (query: string) => ask(query)?.hits.map(({ place }) => place)

describe('plain terms', () => {
  const QUERY = 'Remnant equipped and the ferry quest active'

  it('names what answers each term', () => {
    expect(places(QUERY)).toEqual(['Emberfall › Remnant', 'Quests › Active quests › The Last Ferry'])
  })

  it.each<[string, Action]>([
    [
      'the Remnant is in the bag',
      (save) => {
        const [hand, cell] = [slotOf(save, 'Slot.MainHand'), cellOf(save, 'Sword_Warden')]
        ;[hand.instanceId, cell.instanceId] = [cell.instanceId, hand.instanceId]
      },
    ],
    ['the sword has lost it', setItem('Sword_Emberfall', { stateModules: [] })],
    ['the ferry quest is only received', (save) => save.questProgress.activeQuests.gameplayTags.shift()],
  ])('finds nothing when %s', (_name, action) => expect(ask(QUERY, knight(action))).toBeUndefined())

  it.each([
    ['emberfall main hand', true],
    ['emberfall off hand', false],
    ['iron sallet in inventory', true],
    ['iron sallet equipped', false],
    ['Quest.Ferry', true],
    ['ferry quest completed', false],
    ['ferry quest not completed', true],
    ['sunken chapel discovered', true],
    ['sunken chapel cleared', false],
    ["widow's mere cleared", true],
    ['class warrior', true],
    ['class = mage', false],
    ['class != mage', true],
    ['current location cinder gate', true],
    ['save version 3', true],
    ['save version 2', false],
    ['crafting resource > 4000', true],
    ['crafting resource<4000', false],
    ['health potion stack size >= 12', true],
    ['greater health potion stack >= 12', false],
    ['seed = 9007199254740993', true],
    ['seed = 9007199254740992', false],
    ['bow or (remnant, glyph of warding in socket)', true],
    ['remnant without bow', true],
    ['remnant and no potion', false],
    ['hidden and label regression', true],
    ['notes ETN-4821', true],
    ['bow', false],
    ['locked', false],
  ])('%s: %s', (query, expected) => expect(ask(query) !== undefined).toBe(expected))

  it('works for a game that declares nothing', () => {
    const save = {
      party: [
        {
          name: 'Zoë',
          gear: [
            { name: '竜の剣', worn: true },
            { name: 'Cloak', worn: false },
          ],
        },
      ],
      pets: [],
    }
    const found = (query: string) => ask(query, Payload.read(JSON.stringify(save), gameWith())) !== undefined
    expect(['zoe 剣 worn', 'cloak', 'cloak worn', 'pets'].map(found)).toEqual([true, true, false, false])
  })

  it.each(['', 'a and', '(a or b', 'a)', 'level > high'])('refuses "%s"', (query) => {
    expect(() => new Search(query)).toThrow(/^The query/)
  })
})

describe('JSONPath', () => {
  it('selects places', () => {
    expect(places('$.items[?@.stackCount > 60].stackCount')).toEqual(['Iron Scrap › Stack size: 64'])
    expect(ask('$..nothing')).toBeUndefined()
  })

  it('says what is wrong with a query', () =>
    expect(() => new Search('$.items[')).toThrow(/not valid JSONPath/))
})
