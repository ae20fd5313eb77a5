import { describe, expect, it } from 'vitest'
import { diffPayloads, type DiffOptions } from '#shared/diff/diff'
import { Payload } from '#shared/payload/payload'
import {
  carry,
  cellOf,
  drop,
  itemOf,
  knight,
  KNIGHT,
  loseRemnant,
  regenerateIds,
  reverseLists,
  set,
  setItem,
  slotOf,
  wear,
  type Action,
} from '#test/support/characters'
import { eternal, gameWith } from '#test/support/game-model'

const messages = (before: Payload, after: Payload, options?: DiffOptions) =>
  diffPayloads(before, after, options).map(({ message }) => message)

const knightDiff = (...actions: Action[]) => messages(knight(), knight(...actions))

const plainDiff = (before: string, after: string, settings = {}, options?: DiffOptions) => {
  const game = gameWith(settings)
  return messages(Payload.read(before, game), Payload.read(after, game), options)
}

describe("in the game's words", () => {
  it.each<[Action, string[]]>([
    [set({ craftingResource: 5 }), ['Crafting resource: 4820 → 5']],
    [setItem('Potion_Health', { stackCount: 3 }), ['Health Potion › Stack size: 12 → 3']],
    [carry('Potion_Mana', 1, 5, 5), ['Item added: Mana Potion (Stack size 5)']],
    [drop('Quest_GateKey'), ['Item removed: Cinder Gate Key']],
    [
      wear('Slot.Head', 'Crown_Rime', 1),
      [
        'Item removed: Ashen Greathelm (Item level 27)',
        'Item added: Circlet of First Frost',
        'Head: Ashen Greathelm → Circlet of First Frost',
      ],
    ],
    [loseRemnant, ['Emberfall: Remnant state lost']],
    [setItem('Sword_Emberfall', { stateModules: [] }), ['Emberfall: Remnant state lost']],
    [
      (save) => (save.worldMapProgress.currentNodeId = 'Mill_Road'),
      ['World map › Current location: Cinder Gate → Mill Road'],
    ],
    [
      (save) => save.questProgress.activeQuests.gameplayTags.shift(),
      ['Active quest removed: The Last Ferry'],
    ],
    [(save) => save.stonePlates[0].sockets.pop(), ['Basalt Plate › Socket 2: Glyph of Hunger → empty']],
    [
      (save) => itemOf(save, 'Helm_Iron').modifiers.prefixes.pop(),
      ['Iron Sallet: prefix Plated (Tier 4, Value 137) removed'],
    ],
  ])('case %#', (action, expected) => expect(knightDiff(action)).toEqual(expected))

  it('gives the place by pointer and by key, and both values', () => {
    const [change] = diffPayloads(knight(), knight(reverseLists, setItem('Helm_Ashen', { itemLevel: 30 })))
    expect(change).toMatchObject({
      kind: 'changed',
      section: 'Items',
      path: '/items/0/itemLevel',
      subject: `items[instanceId=${JSON.parse(KNIGHT).items[0].instanceId}].itemLevel`,
      before: '27',
      after: '30',
    })
  })

  it('does not call the state of a sold item lost', () => {
    expect(diffPayloads(knight(), knight(drop('Sword_Emberfall'))).filter(({ lost }) => lost)).toEqual([])
  })

  it('shows how two values differ that would read the same', () => {
    expect(plainDiff('{"a":1}', '{"a":"1"}')).toEqual(['a: 1 → "1"'])
    const long = 'x'.repeat(900)
    expect(plainDiff(`["${long}a"]`, `["${long}b"]`)[0]).toMatch(/xa" → …x+b"$/)
  })
})

describe('by value', () => {
  it('ignores order, spelling and the case of keys and names', () => {
    const respelled = knight(reverseLists, setItem('Helm_Ashen', { itemId: 'HELM_ashen' }))
      .text.replace('4820', '4.82e3')
      .replaceAll('"stackCount"', '"StackCount"')
      .replace('Ser Maren', 'Ser \\u004daren')
    expect(messages(knight(), Payload.read(respelled, eternal))).toEqual([])
  })

  it('minds case in free text, and everywhere if the project does', () => {
    expect(knightDiff(set({ characterName: 'SER MAREN' }))).toHaveLength(1)
    expect(plainDiff('{"a":1}', '{"A":1}')).toEqual(['a removed: 1', 'A added: 1'])
  })

  it('tells large integers apart by their last digit', () => {
    const after = Payload.read(KNIGHT.replace('9007199254740993', '9007199254740992'), eternal)
    expect(messages(knight(), after)).toEqual([
      expect.stringContaining('9007199254740993 → 9007199254740992'),
    ])
  })

  it('takes a string that holds JSON for the same object', () => {
    const embed: Action = (save) => {
      const [module] = itemOf(save, 'Shield_Kite').stateModules
      module.data = JSON.stringify(module.data)
    }
    expect(knightDiff(embed)).toEqual([])
  })

  it('treats __proto__ as data', () => {
    expect(plainDiff('{"__proto__":{"a":1}}', '{"__proto__":{"a":2}}')).toEqual(['__proto__ › a: 1 → 2'])
  })

  it('aligns lists that have no key by content', () => {
    expect(plainDiff('{"tags":["a","b","c"]}', '{"tags":["b","c","d"]}')).toEqual([
      'tags: a removed',
      'tags: d added',
    ])
    expect(plainDiff('{"seen":[0,1,0,0]}', '{"seen":[0,0,1,0]}')).toEqual([
      'seen #2: 1 → 0',
      'seen #3: 0 → 1',
    ])
  })

  it('reports an element that repeats a key', () => {
    expect(knightDiff((save) => save.items.push(itemOf(save, 'Quest_GateKey')))).toEqual([
      'Item added: Cinder Gate Key',
    ])
  })
})

describe('across regenerated ids', () => {
  it('finds nothing if nothing else changed', () => {
    expect(knightDiff(regenerateIds(), reverseLists)).toEqual([])
  })

  it('tells two of a kind apart by their place', () => {
    const twins = [carry('Potion_Mana', 1, 5, 2), carry('Potion_Mana', 2, 6, 9)]
    const swapCounts = [carry('Potion_Mana', 1, 6, 3), carry('Potion_Mana', 2, 5, 8)]
    expect(messages(knight(...twins), knight(...swapCounts, regenerateIds()))).toEqual([
      'Mana Potion › Stack size: 2 → 8',
      'Mana Potion › Stack size: 9 → 3',
    ])
  })

  it('follows an item that also moved and changed', () => {
    const move: Action = (save) => (cellOf(save, 'Potion_Health').topLeftIndex = 5)
    expect(knightDiff(move, setItem('Potion_Health', { stackCount: 1 }), regenerateIds())).toHaveLength(2)
  })

  it('sees a swap of rings', () => {
    const swap: Action = (save) => {
      const [left, right] = [slotOf(save, 'Slot.RingLeft'), slotOf(save, 'Slot.RingRight')]
      ;[left.instanceId, right.instanceId] = [right.instanceId, left.instanceId]
    }
    expect(knightDiff(swap, regenerateIds())).toEqual([
      "Left ring: Warden's Signet → Garnet Ring",
      "Right ring: Garnet Ring → Warden's Signet",
    ])
  })

  it('pairs the entries of a map', () => {
    const settings = {
      collections: { pets: { path: '/pets', generatedKey: true, label: 'kind' } },
      rules: [{ type: 'reference', path: '/favourite', collection: 'pets' }],
    }
    const before = '{"pets":{"1":{"kind":"cat","age":1},"2":{"kind":"dog","age":1}},"favourite":2}'
    const after = '{"pets":{"8":{"kind":"dog","age":2},"9":{"kind":"cat","age":1}},"favourite":8}'
    expect(plainDiff(before, after, settings)).toEqual(['dog › age: 1 → 2'])
  })
})

describe('options', () => {
  it('leaves out ignored places', () => {
    const after = knight(set({ playTimeSeconds: 1 }), setItem('Helm_Iron', { itemLevel: 2 }))
    expect(messages(knight(), after, { ignore: ['/PlayTimeSeconds', '/items/*/itemLevel'] })).toEqual([])
  })

  it.each([
    ['{"a":0.1}', '{"a":0.10000000149011612}', 0],
    ['{"a":0.1}', '{"a":0.1001}', 1],
    ['{"a":16777217}', '{"a":16777216}', 1],
    ['{"a":"Tag"}', '{"a":"TAG"}', 0],
    ['{}', '{"a":{"b":0,"c":[]}}', 0],
    ['{}', '{"a":[{"b":1}]}', 1],
    ['{"a":1}', '{}', 1],
    ['{"bag":[{"a":1},{"a":2}]}', '{"bag":[{"a":2},{"a":1}]}', 0],
  ])('after a round trip, %s and %s differ in %i places', (before, after, count) => {
    const settings = { ignoreCase: true, collections: { bag: { path: '/bag' } } }
    expect(plainDiff(before, after, settings, { roundTrip: true })).toHaveLength(count)
    expect(plainDiff(before, after, settings)).not.toEqual([])
  })

  it.each([
    ['{}', '{"lives":3,"speed":0.10000000149011612,"mode":"EASY","tags":["new"],"free":7}', 0],
    ['{}', '{"lives":99}', 1],
    ['{}', '{"lives":null}', 1],
    ['{}', '{"tags":[]}', 1],
    ['{}', '{"stats":{"luck":1},"home":{"x":5}}', 0],
    ['{}', '{"stats":{"luck":2}}', 1],
    ['{"stats":{}}', '{"stats":{"luck":2}}', 1],
    ['{}', '{"home":{"x":6}}', 1],
  ])(
    'holds what a game fills in to the stated defaults: %s and %s differ in %i places',
    (before, after, count) => {
      const properties = {
        lives: { default: 3 },
        speed: { default: 0.1 },
        mode: { default: 'Easy' },
        tags: { default: ['new'] },
        stats: { properties: { luck: { default: 1 } } },
        home: { default: { x: 5 } },
      }
      const game = gameWith({ ignoreCase: true }, { properties })
      const changes = diffPayloads(Payload.read(before, game), Payload.read(after, game), { roundTrip: true })
      expect(changes).toHaveLength(count)
    },
  )
})

it.each([
  ['71', '13.100000381469727', '71 → 13.1'],
  ['71', '0.1234567890123', '71 → 0.1234567890123'],
  ['13.1', '13.100000381469727', '13.1 → 13.100000381469727'],
])('words %s to %s without float noise, unless that is the difference', (before, after, words) => {
  expect(plainDiff(`{"speed":${before}}`, `{"speed":${after}}`)).toEqual([`speed: ${words}`])
})
