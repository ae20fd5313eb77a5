import { ruleProblems } from '#shared/check/rules/index'
import { diffPayloads } from '#shared/diff/diff'
import { changesAndLosses } from '#shared/diff/merge/heavy-loss'
import { Merge } from '#shared/diff/merge/merge'
import { mergeCardTexts, mergePayloadTexts } from '#shared/diff/merge/merge-text'
import { Payload } from '#shared/payload/payload'
import {
  carry,
  cellOf,
  destroy,
  drop,
  guid,
  itemOf,
  knight,
  KNIGHT,
  loseEverything,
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
import { describe, expect, it } from 'vitest'

const mergeOf = (edits: Action[], play: Action[]) =>
  new Merge({ base: knight(), ours: knight(...edits), theirs: knight(...play) })

function expectKnight(payload: Payload, ...actions: Action[]) {
  expect(diffPayloads(knight(...actions), payload)).toEqual([])
  expect(ruleProblems(payload)).toEqual([])
}

const potions = carry('Potion_Mana', 1, 5, 5)
const newHelm = wear('Slot.Head', 'Crown_Rime', 2)

describe('a recapture', () => {
  it('keeps hand-added potions and takes the new helm', () => {
    const merge = mergeOf([potions], [newHelm, reverseLists])
    expect(merge.conflicts).toEqual([])
    expect(merge.kept.map(({ message }) => message)).toEqual(['Item added: Mana Potion (Stack size 5)'])
    expectKnight(merge.resolve().payload, potions, newHelm)
  })

  it('offers a helm with its slot as one change, apart from lost state', () => {
    const merge = mergeOf([potions], [newHelm, loseRemnant])
    expect(merge.decisions.map(({ theirs }) => theirs.length).sort()).toEqual([1, 3])
    const loss = merge.decisions.find(({ theirs }) => theirs[0]?.lost)!
    expectKnight(merge.resolve({ [loss.id]: 'ours' }).payload, potions, newHelm)
  })

  it('changes only the text that has to change', () => {
    const respell = (text: string) =>
      text.replaceAll('\n', '\r\n').replace('52340', '52340.0').replaceAll('"itemId"', '"ItemID"')
    const ours = Payload.read(respell(KNIGHT), eternal)
    const merge = new Merge({
      base: knight(),
      ours,
      theirs: knight(set({ craftingResource: 7 }), reverseLists),
    })
    expect(merge.resolve().payload.text).toBe(ours.text.replace('4820', '7'))
  })

  it('merges inside a string that holds JSON, and carries large integers whole', () => {
    const game = gameWith({ save: { embeddedJson: ['/state'] } })
    const [base, ours, theirs] = [
      '{"state":{"a":1,"seed":1}}',
      '{"state":"{\\"a\\":2, \\"seed\\":1}"}',
      '{"state":{"a":1,"seed":18446744073709551615}}',
    ]
    expect(mergePayloadTexts(game, { base, ours, theirs }).textPreferring('ours')).toBe(
      '{"state":"{\\"a\\":2, \\"seed\\":18446744073709551615}"}',
    )
  })

  it('carries edits over to regenerated ids, with their references', () => {
    const equipMace: Action = (save) => {
      const [hand, cell] = [slotOf(save, 'Slot.MainHand'), cellOf(save, 'Mace_Bell')]
      ;[hand.instanceId, cell.instanceId] = [cell.instanceId, hand.instanceId]
    }
    const edits = [potions, equipMace, setItem('Helm_Iron', { itemLevel: 3 })]
    const merge = mergeOf(edits, [regenerateIds(), setItem('Mat_Iron', { stackCount: 1 })])
    expect(merge.decisions).toHaveLength(1)
    const { payload } = merge.resolve()
    expectKnight(payload, ...edits, setItem('Mat_Iron', { stackCount: 1 }))
    expect(itemOf(payload.view, 'Helm_Ashen').instanceId).toBe(guid(0x1000))
  })

  it('never takes two like items for one', () => {
    const { payload } = mergeOf([potions], [carry('Potion_Mana', 9, 6, 5)]).resolve()
    expectKnight(payload, potions, carry('Potion_Mana', 9, 6, 5))
  })
})

describe('conflicts', () => {
  const equipSallet: Action = (save) => {
    const { instanceId } = itemOf(save, 'Helm_Iron')
    destroy(save, slotOf(save, 'Slot.Head').instanceId)
    save.inventorySlots.splice(save.inventorySlots.indexOf(cellOf(save, 'Helm_Iron')), 1)
    save.equipmentSlots.push({ instanceId, slotTag: { tagName: 'Slot.Head' } })
  }
  const quest =
    (list: string): Action =>
    (save) =>
      save.questProgress[list].gameplayTags.push({ tagName: 'Quest.Kilns' })

  it.each<[string, Action, Action]>([
    ['one value', set({ craftingResource: 1 }), set({ craftingResource: 2 })],
    ['an edited item that the game lost', setItem('Helm_Ashen', { itemLevel: 3 }), newHelm],
    [
      'an edited item, replaced by one of its kind',
      setItem('Helm_Ashen', { itemLevel: 3 }),
      wear('Slot.Head', 'Helm_Ashen', 2),
    ],
    ['two new helms', wear('Slot.Head', 'Helm_Leather', 3), newHelm],
    ['an item equipped by hand and sold in the game', equipSallet, drop('Helm_Iron')],
    ['a quest started by hand and finished in the game', quest('activeQuests'), quest('completedQuests')],
  ])('%s is one conflict, and either side comes out whole', (_name, edit, play) => {
    const merge = mergeOf([edit], [play])
    expect(merge.decisions).toMatchObject([{ conflict: true }])
    expectKnight(merge.resolve({}, 'ours').payload, edit)
    expectKnight(merge.resolve({}, 'theirs').payload, play)
  })

  it('with no base, every difference is one', () => {
    const merge = new Merge({ base: undefined, ours: knight(potions), theirs: knight(newHelm) })
    expect(merge.decisions).toMatchObject([{ conflict: true }, { conflict: true }])
    expectKnight(merge.resolve({}, 'theirs').payload, newHelm)
    expectKnight(merge.resolve({}, 'ours').payload, potions)
  })
})

describe('two items in one cell', () => {
  it('moves the one that was placed by hand', () => {
    const loot = carry('Helm_Leather', 2, 4)
    const { payload, notes } = mergeOf([potions], [loot]).resolve()
    expectKnight(payload, loot, carry('Potion_Mana', 1, 6, 5))
    expect(notes).toEqual(['Mana Potion moves to a free cell, to make room for Leather Cap.'])
  })

  it('leaves an overlap alone that was there before', () => {
    const overlap = carry('Potion_Mana', 1, 0)
    expect(mergeOf([overlap], [newHelm]).resolve().notes).toEqual([])
  })

  it('keeps both, and says so, when the bag is full', () => {
    const fill: Action = (save) => {
      loseEverything(save)
      for (let cell = 1; cell < 72; cell++) carry('Mat_Iron', 100 + cell, cell)(save)
    }
    const [ours, theirs] = [knight(fill, carry('Potion_Mana', 1, 0)), knight(fill, carry('Mat_Echo', 2, 0))]
    const { payload, notes } = new Merge({ base: knight(fill), ours, theirs }).resolve()
    expect(payload.select('/items/*')).toHaveLength(73)
    expect(notes).toEqual(['Mana Potion overlaps Echo Dust, and no cell is free for it.'])
  })
})

describe('absent and repeated keys', () => {
  const game = gameWith({ collections: { bag: { path: '/bag', key: ['id'] } } })
  const merged = (base: unknown, ours: unknown, theirs: unknown, list = 'list') => {
    const text = (value: unknown) => JSON.stringify({ [list]: value })
    const merge = mergePayloadTexts(game, { base: text(base), ours: text(ours), theirs: text(theirs) })
    return merge.conflicts.length > 0 ? 'conflict' : JSON.parse(merge.textPreferring('ours'))[list]
  }

  it.each([
    [
      ['a', 'b', 'c'],
      ['x', 'a', 'b', 'c'],
      ['a', 'c', 'c'],
      ['x', 'a', 'c', 'c'],
    ],
    [
      [1, 2, 3],
      [9, 2, 3],
      [1, 8, 3],
      [9, 8, 3],
    ],
    [
      [0, 0, 0, 0],
      [0, 1, 0, 0],
      [0, 0, 1, 0],
      [0, 1, 1, 0],
    ],
    [['a'], ['a', 'b'], ['a', 'c'], 'conflict'],
    [['a', 'b'], ['x', 'b'], ['b'], 'conflict'],
    [
      [{ name: 'Ann', a: 1, b: 1 }],
      [{ name: 'Ann', a: 2, b: 1 }],
      [{ name: 'Ann', a: 1, b: 2 }],
      [{ name: 'Ann', a: 2, b: 2 }],
    ],
    [[{ name: 'Axe', count: 1 }], [{ name: 'Axe', count: 5 }], [{ name: 'Bow', count: 1 }], 'conflict'],
    [[{ id: 1, count: 1 }], [{ id: 1, count: 5 }], [{ id: 2, count: 1 }], 'conflict'],
  ])('%j with %j and %j gives %j', (base, ours, theirs, expected) => {
    expect(merged(base, ours, theirs)).toEqual(expected)
  })

  it('keeps elements that share a key, and still merges the others by theirs', () => {
    const [a, b, c] = [{ id: 'A' }, { id: 'B' }, { id: 'C' }]
    expect(merged([a, a], [a, a, b], [c, a, a], 'bag')).toEqual([c, a, a, b])
  })

  it('does not guess which of two that share a key was meant', () => {
    const a = { id: 'A', x: 0, y: 0 }
    expect(merged([a, a], [{ ...a, x: 1 }, a], [{ ...a, y: 1 }, a], 'bag')).toBe('conflict')
  })
})

describe('a heavy loss', () => {
  it.each<[string, Action[], string[]]>([
    ['all items', [loseEverything], ['Items: 30 of 30 gone', 'Equipment: 10 of 10 gone']],
    ['state', [loseRemnant], ['Emberfall: Remnant state lost']],
    ['a long list', [set({ compendiumEntries: [] })], ['Compendium: 13 of 13 gone']],
    [
      'ordinary play',
      [newHelm, drop('Potion_Health'), (save) => (save.questProgress.activeQuests.gameplayTags = [])],
      [],
    ],
    ['new ids', [regenerateIds()], []],
  ])('%s', (_name, actions, expected) =>
    expect(changesAndLosses(knight(), knight(...actions)).losses).toEqual(expected),
  )
})

describe('unsaved edits that meet a change on disk', () => {
  const card = (fields: object) =>
    JSON.stringify({ formatVersion: 1, displayName: 'A', availability: 'DevOnly', ...fields })

  it('merges different fields of a card, and its labels', () => {
    const { conflicts, textPreferring } = mergeCardTexts({
      base: card({ labels: [] }),
      ours: card({ labels: ['mine'], description: 'Typed' }),
      theirs: card({ labels: ['synced'], availability: 'Hidden' }),
    })
    expect(conflicts).toEqual([])
    expect(JSON.parse(textPreferring('ours'))).toMatchObject({
      description: 'Typed',
      availability: 'Hidden',
      labels: ['synced', 'mine'],
    })
  })

  it('makes text that is not JSON a conflict as a whole', () => {
    const texts = { base: KNIGHT, ours: knight(potions).text, theirs: '<<<<<<< HEAD' }
    const { conflicts, textPreferring } = mergePayloadTexts(eternal, texts)
    expect(conflicts).toHaveLength(1)
    expect([textPreferring('ours'), textPreferring('theirs')]).toEqual([texts.ours, texts.theirs])
  })
})
