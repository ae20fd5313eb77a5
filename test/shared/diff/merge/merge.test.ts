import { checkerOf } from '#shared/check/payload-checker'
import { ruleProblems } from '#shared/check/rules/index'
import { diffPayloads } from '#shared/diff/diff'
import { changesAndLosses } from '#shared/diff/merge/heavy-loss'
import { Merge } from '#shared/diff/merge/merge'
import { mergeCardTexts, mergeTexts } from '#shared/diff/merge/merge-text'
import { mapVersions, type Versions } from '#shared/diff/merge/versions'
import type { GameModel } from '#shared/formats/project/game-model'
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
  type Save,
} from '#test/support/characters'
import { eternal, gameWith } from '#test/support/game-model'
import { describe, expect, it } from 'vitest'

const RECAPTURE = { errorsOf: checkerOf(eternal).errorsOf, isFromGame: true }
const mergeOf = (edits: Action[], play: Action[]) =>
  new Merge({ base: knight(), ours: knight(...edits), theirs: knight(...play) }, RECAPTURE)

const mergePayloadTexts = (game: GameModel, texts: Versions<string>) =>
  mergeTexts(texts, () => mapVersions(texts, (text) => Payload.read(text, game)))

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
    const theirs = knight(set({ craftingResource: 7 }), (save) => save.items.reverse())
    const merge = new Merge({ base: knight(), ours, theirs }, RECAPTURE)
    expect(merge.resolve().payload.text).toBe(ours.text.replace('4820', '7'))
  })

  it('merges inside a string that holds JSON, and carries large integers whole', () => {
    const game = gameWith({ save: { embeddedJson: ['/state'] } })
    const [base, ours, theirs] = [
      '{"state":{"a":1,"seed":1}}',
      '{"state":"{\\"a\\":2, \\"seed\\":1}"}',
      '{"state":{"a":1,"seed":18446744073709551615}}',
    ]
    expect(mergePayloadTexts(game, { base, ours, theirs }).preferring.ours.text).toBe(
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

describe('two valid sides that make an error together', () => {
  const dagger = carry('Dagger_Bone', 7, 4)
  const toMace = setItem('Dagger_Bone', { itemId: 'Mace_Bell' })
  const toOffHand: Action = (save) => {
    destroy(save, slotOf(save, 'Slot.OffHand')?.instanceId)
    save.inventorySlots.splice(save.inventorySlots.indexOf(cellOf(save, 'Dagger_Bone')), 1)
    save.equipmentSlots.push({ instanceId: guid(7), slotTag: { tagName: 'Slot.OffHand' } })
  }
  const from = (start: Action[], edits: Action[], play: Action[]) =>
    new Merge(
      { base: knight(...start), ours: knight(...start, ...edits), theirs: knight(...start, ...play) },
      RECAPTURE,
    )
  const [level, gold] = [setItem('Helm_Iron', { itemLevel: 3 }), set({ craftingResource: 7 })]

  it('are a conflict of just those changes, with the reason', () => {
    const merge = from([dagger], [level, toMace], [gold, toOffHand, newHelm])
    expect(merge.conflicts).toMatchObject([
      { ours: [{}], reasons: [expect.stringContaining('does not fit')] },
    ])
    expect(merge.kept).toHaveLength(1)
    expectKnight(merge.resolve({}, 'ours').payload, dagger, level, toMace, gold, newHelm)
    expectKnight(merge.resolve({}, 'theirs').payload, dagger, level, gold, toOffHand, newHelm)
  })

  it('are not blamed for an error that one side had', () => {
    const broken = setItem('Helm_Iron', { stackCount: 9 })
    expect(from([], [broken], [gold]).conflicts).toEqual([])
    expect(from([], [gold], [broken]).conflicts).toEqual([])
  })

  const limited = gameWith(
    { collections: { deck: { path: '/decks/*', key: [''] } } },
    { properties: { decks: { additionalProperties: { maxItems: 2 } }, log: { items: { type: 'string' } } } },
  )
  const decksMerge = (...versions: object[]) => {
    const [base, ours, theirs] = versions.map((value) => Payload.read(JSON.stringify(value), limited))
    return new Merge({ base, ours: ours!, theirs: theirs! }, { errorsOf: checkerOf(limited).errorsOf })
  }

  it('break the schema too, and each error is its own choice', () => {
    const merge = decksMerge(
      { decks: { a: ['x'], b: ['y'], c: [] } },
      { decks: { a: ['x', 'p'], b: ['y', 'q'], c: ['r'] } },
      { decks: { a: ['x', 's'], b: ['y', 't'], c: ['u'] } },
    )
    expect(merge.conflicts.map(({ reasons }) => reasons?.length)).toEqual([1, 1])
    const [first, second] = merge.conflicts.map(({ id }) => id)
    expect(merge.resolve({ [first!]: 'ours', [second!]: 'theirs' }).payload.view).toEqual({
      decks: { a: ['x', 'p'], b: ['y', 't'], c: ['u', 'r'] },
    })
  })

  it('know an old error again at a new position', () => {
    expect(decksMerge({ log: ['a', 'b'] }, { log: ['a', 'b', 1] }, { log: ['b'] }).conflicts).toEqual([])
  })

  it('say so where rejecting a change makes the error', () => {
    const merge = decksMerge(
      ...[
        ['x', 'y'],
        ['x', 'y'],
        ['x', 'z'],
      ].map((a) => ({ decks: { a } })),
    )
    const removal = merge.decisions.find(({ theirs }) => theirs[0]?.kind === 'removed')!
    expect(merge.resolve({ [removal.id]: 'ours' }).notes).toEqual([
      expect.stringMatching(/^These choices make an error: .*at most 2 entries/),
    ])
  })
})

describe('a reorder', () => {
  const collections = {
    party: { path: '/party', key: ['id'] },
    skills: { path: '/party/*/skills', key: [''] },
    seen: { path: '/seen', key: [''], ordered: false },
  }
  const game = gameWith({ collections })
  const member = (id: string, skills = '', level = 1) => ({ id, skills: [...skills], level })
  const [a, b, c, d] = [member('a', 'xyz'), member('b'), member('c'), member('d')]
  const mergeLists = (lists: unknown[][], isFromGame = true, name = 'party') => {
    const [base, ours, theirs] = lists.map((list) => Payload.read(JSON.stringify({ [name]: list }), game))
    return new Merge({ base, ours: ours!, theirs: theirs! }, { isFromGame })
  }

  it('is one change, which keeps the edits and can be rejected', () => {
    const edited = member('b', '', 2)
    const merge = mergeLists([
      [a, b, c],
      [a, edited, c, d],
      [c, a, b],
    ])
    expect(merge.decisions).toMatchObject([
      { conflict: false, theirs: [{ message: 'party reordered: c, a, b' }] },
    ])
    expect(merge.resolve()).toMatchObject({
      payload: { view: { party: [c, a, edited, d] } },
      reordered: [{}],
    })
    expect(merge.resolve({ 0: 'ours' }).payload.view).toEqual({ party: [a, edited, c, d] })
  })

  it('reaches a list inside one that shifts', () => {
    const merge = mergeLists([
      [a, b],
      [c, member('a', 'xyzw'), b],
      [d, b, member('a', 'zx')],
    ])
    expect(merge.resolve().payload.view).toEqual({ party: [d, c, b, member('a', 'zxw')] })
  })

  it('is taken where it is the only change in an element that has no key', () => {
    const keyless = gameWith({ collections: { skills: collections.skills } })
    const [base, ours, theirs] = [
      [b, a, c],
      [d, b, a, c],
      [b, member('a', 'zxy')],
    ].map((party) => Payload.read(JSON.stringify({ party }), keyless))
    const merge = new Merge({ base, ours: ours!, theirs: theirs! }, { isFromGame: true })
    expect(merge.resolve().payload.view).toEqual({ party: [d, b, member('a', 'zxy')] })
  })

  it('is taken where the position in the list is the cell', () => {
    const belt = gameWith({
      collections: { belt: { path: '/belt', key: ['id'] } },
      rules: [{ type: 'grid', collection: 'belt', columns: 3, rows: 1 }],
    })
    const [base, theirs] = [
      [b, c, d],
      [d, b, c],
    ].map((items) => Payload.read(JSON.stringify({ belt: items }), belt))
    const merge = new Merge({ base, ours: base!, theirs: theirs! }, { isFromGame: true })
    expect(merge.resolve().payload.view).toEqual({ belt: [d, b, c] })
  })

  it('is nothing among items that have no id but say where they lie, twins included', () => {
    const bag = gameWith({
      collections: { items: { path: '/items', kind: 'type' } },
      rules: [{ type: 'grid', collection: 'items', x: 'x', y: 'y' }],
    })
    const at = (type: string, x: number, level = 1) => ({ type, x, y: 0, level })
    const [base, ours, theirs] = [
      [at('ring', 0), at('potion', 1), at('potion', 2), at('axe', 3), at('potion', 4)],
      [at('ring', 0, 9), at('potion', 1), at('potion', 2), at('axe', 3), at('potion', 4)],
      [at('axe', 3), at('potion', 2), at('potion', 1), at('ring', 0)],
    ].map((items) => Payload.read(JSON.stringify({ items }), bag))
    expect(diffPayloads(base!, theirs!)).toMatchObject([{ kind: 'removed', path: '/items/4' }])
    const merge = new Merge({ base, ours: ours!, theirs: theirs! }, { isFromGame: true })
    expect(merge.decisions).toMatchObject([{ conflict: false, theirs: [{ kind: 'removed' }] }])
    expect(merge.resolve().payload.view).toEqual({ items: ours!.view.items.slice(0, -1) })
  })

  it('by hand stays, and is listed', () => {
    const merge = mergeLists([
      [a, b],
      [b, a],
      [a, b, c],
    ])
    expect(merge.kept).toMatchObject([{ message: 'party reordered: b, a' }])
    expect(merge.resolve().payload.view).toEqual({ party: [b, c, a] })
  })

  it('on both sides is a conflict between people, and a note about a game', () => {
    const lists = [
      [a, b, c],
      [b, a, c],
      [c, a, b],
    ]
    expect(mergeLists(lists, false).resolve({}, 'theirs').payload.view).toEqual({ party: [c, a, b] })
    expect(mergeLists(lists, false).conflicts).toHaveLength(1)
    expect(mergeLists(lists).decisions).toEqual([])
    expect(mergeLists(lists).resolve().notes).toEqual([
      'party › Order: the game changed it too, and yours stays.',
    ])
  })

  it('by a game is nothing where the order means nothing', () => {
    const lists = [
      ['x', 'y'],
      ['x', 'y'],
      ['y', 'x'],
    ]
    expect(mergeLists(lists, true, 'seen').decisions).toEqual([])
    expect(mergeLists(lists, false, 'seen').decisions).toHaveLength(1)
    expect(mergeOf([], [reverseLists]).decisions).toMatchObject([{ theirs: [{ section: 'Compendium' }] }])
  })

  it.each([
    ['is one change', 'abcd', 'bcda', false],
    ['conflicts with a removal', 'bcd', 'bcda', true],
    ['conflicts with another move', 'bcade', 'bcdea', true],
  ])('in a list with no key %s', (_name, ours, theirs, conflict) => {
    const merge = mergeLists([[...'abcde'.slice(0, theirs.length)], [...ours], [...theirs]], true, 'log')
    expect(merge.decisions).toMatchObject([{ conflict }])
    expect(merge.resolve({ 0: 'ours' }).payload.view).toEqual({ log: [...ours] })
    expect(merge.resolve({ 0: 'theirs' }).payload.view).toEqual({ log: [...theirs] })
  })
})

describe("one quest's state", () => {
  const put =
    (tagName: string, ...lists: string[]): Action =>
    ({ questProgress }) => {
      for (const [name, list] of Object.entries<Save>(questProgress)) {
        list.gameplayTags = list.gameplayTags.filter((tag: Save) => tag.tagName !== tagName)
        if (lists.includes(name)) list.gameplayTags.push({ tagName })
      }
    }

  it('is one change', () => {
    const started = ['Quest.Kilns', 'Quest.Other'].map((quest) =>
      put(quest, 'receivedQuests', 'activeQuests'),
    )
    expect(mergeOf([], started).decisions.map(({ theirs }) => theirs.length)).toEqual([2, 2])
  })

  it('is never half of each side', () => {
    const [forget, finish] = [put('Quest.Gate'), put('Quest.Gate', 'receivedQuests', 'completedQuests')]
    const merge = mergeOf([forget], [finish])
    expect(merge.decisions).toMatchObject([{ conflict: true }])
    expectKnight(merge.resolve({}, 'theirs').payload, finish)
  })

  it('is one change in a project that says nothing of quests, but never a conflict', () => {
    const read = (known: string[], done: string[]) =>
      Payload.read(JSON.stringify({ known, done }), gameWith())
    const base = read([], [])
    expect(new Merge({ base, ours: base, theirs: read(['q'], ['q']) }).decisions).toHaveLength(1)
    expect(new Merge({ base, ours: read(['q'], []), theirs: read([], ['q']) }).conflicts).toEqual([])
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

  it('is a conflict when the bag is full', () => {
    const fill: Action = (save) => {
      loseEverything(save)
      for (let cell = 1; cell < 72; cell++) carry('Mat_Iron', 100 + cell, cell)(save)
    }
    const [ours, theirs] = [knight(fill, carry('Potion_Mana', 1, 0)), knight(fill, carry('Mat_Echo', 2, 0))]
    const merge = new Merge({ base: knight(fill), ours, theirs }, RECAPTURE)
    expect(merge.decisions).toMatchObject([
      { conflict: true, reasons: [expect.stringContaining('overlaps')] },
    ])
    expectKnight(merge.resolve({}, 'theirs').payload, fill, carry('Mat_Echo', 2, 0))
  })
})

describe('absent and repeated keys', () => {
  const game = gameWith({ collections: { bag: { path: '/bag', key: ['id'] } } })
  const merged = (base: unknown, ours: unknown, theirs: unknown, list = 'list') => {
    const text = (value: unknown) => JSON.stringify({ [list]: value })
    const merge = mergePayloadTexts(game, { base: text(base), ours: text(ours), theirs: text(theirs) })
    return merge.conflicts.length > 0 ? 'conflict' : JSON.parse(merge.preferring.ours.text)[list]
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
    [['a'], ['a', 'b'], ['a', 'c'], ['a', 'b', 'c']],
    [['a'], ['a', 'b'], ['a', 'c', 'b'], 'conflict'],
    [[1], [1, 2], [1, 3], 'conflict'],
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
    const { conflicts, preferring } = mergeCardTexts({
      base: card({ labels: [] }),
      ours: card({ labels: ['mine'], description: 'Typed' }),
      theirs: card({ labels: ['synced'], availability: 'Hidden' }),
    })
    expect(conflicts).toEqual([])
    expect(JSON.parse(preferring.ours.text)).toMatchObject({
      description: 'Typed',
      availability: 'Hidden',
      labels: ['synced', 'mine'],
    })
  })

  it('makes text that is not JSON a conflict as a whole', () => {
    const texts = { base: KNIGHT, ours: knight(potions).text, theirs: '<<<<<<< HEAD' }
    const { conflicts, preferring } = mergePayloadTexts(eternal, texts)
    expect(conflicts).toHaveLength(1)
    expect([preferring.ours.text, preferring.theirs.text]).toEqual([texts.ours, texts.theirs])
  })
})
