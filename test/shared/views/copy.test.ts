import { checkerOf } from '#shared/check/payload-checker'
import { pathOf } from '#shared/json/pattern'
import { Inventory } from '#shared/payload/containers/inventory'
import { describeSpot } from '#shared/payload/containers/spot-words'
import { Payload } from '#shared/payload/payload'
import { copyPart } from '#shared/views/copy/copy-part'
import { findPart, partsOf } from '#shared/views/copy/parts'
import { pasteItems } from '#shared/views/copy/paste'
import { pasteRow } from '#shared/views/copy/paste-row'
import type { Gesture, Refusal } from '#shared/views/gesture'
import { removeItems } from '#shared/views/items/with-contents'
import { knight, loseEverything, type Save } from '#test/support/characters'
import { eternal, eternalFile, gameWith } from '#test/support/game-model'
import { INVENTORIES, inventoryOf, type InventoryKind } from '#test/support/inventories'
import { describe, expect, test } from 'vitest'

const sample = (name: string) => Payload.read(eternalFile(`library/${name}/payload.json`), eternal)
const occupantsOf = (payload: Payload) =>
  Inventory.of(payload).containers.flatMap(({ occupants }) => occupants)
const outerOf = (payload: Payload) => occupantsOf(payload).filter(({ container }) => !container?.owner)
const named = (payload: Payload, name: string) =>
  occupantsOf(payload).find((occupant) => Inventory.of(payload).nameOf(occupant) === name)!

/** Every item and where it is, in words. */
function layoutOf(payload: Payload, occupants = occupantsOf(payload)) {
  const inventory = Inventory.of(payload)
  return occupants
    .map(
      (one) =>
        `${inventory.nameOf(one)}: ${describeSpot(inventory, { container: one.container!, position: one.position })}`,
    )
    .sort()
}

function after(payload: Payload, gesture: Gesture | Refusal) {
  if ('refused' in gesture) throw new Error(gesture.refused)
  const edited = payload.edit(gesture.patch).payload
  expect(
    checkerOf(payload.game)
      .errorsOf(edited)
      .map(({ message }) => message),
  ).toEqual([])
  return Payload.read(edited.text, payload.game)
}

describe.each([...Object.keys(INVENTORIES), 'the sample'])('%s', (kind) => {
  const full = kind === 'the sample' ? knight() : inventoryOf(kind as InventoryKind)
  const emptied = () => after(full, removeItems(Inventory.of(full), outerOf(full), 'Cut'))

  test('every part, copied into an empty character, gives the same layout; a second time changes nothing', () => {
    const empty = emptied()
    expect(layoutOf(empty)).toEqual([])
    const parts = partsOf(full.game)
    const copied = parts.reduce((payload, part) => after(payload, copyPart(full, payload, part)), empty)
    expect(layoutOf(copied)).toEqual(layoutOf(full))
    for (const part of parts) expect(copyPart(full, copied, part).patch).toEqual([])
  })

  test('any item can be cut and pasted with all that is in it', () => {
    for (const item of outerOf(full)) {
      const cut = after(full, removeItems(Inventory.of(full), [item], 'Cut'))
      const pasted = after(cut, pasteItems(Inventory.of(cut, Inventory.of(full)), Inventory.of(full), [item]))
      expect(occupantsOf(pasted)).toHaveLength(occupantsOf(full).length)
    }
  })
})

test('a paste keeps the state of an item, under a fresh id, and what it displaces goes to the bag', () => {
  const [from, into] = [knight(), sample('Night_Blade')]
  const sword = named(from, 'Emberfall')
  const held = occupantsOf(into).find(({ position }) => position === 'Slot.MainHand')!
  const pasting = pasteItems(Inventory.of(into), Inventory.of(from), [sword], {
    container: held.container!,
    position: held.position,
  })
  const copy = named(after(into, pasting), 'Emberfall')
  const [{ instanceId, ...state }, original] = [copy.item!.value, sword.item!.value] as Save[]
  expect(copy.position).toBe('Slot.MainHand')
  expect({ ...state, instanceId: original.instanceId }).toEqual(original)
  expect(instanceId).not.toBe(original.instanceId)
  expect(pasting).toMatchObject({ notes: [expect.stringMatching(/goes to Inventory, row/)] })
})

test('a container can be pasted into itself', () => {
  const payload = inventoryOf('nested')
  const inventory = Inventory.of(payload)
  const inner = inventory.containers.find(({ owner, grid }) => owner && grid)!
  const pasting = pasteItems(inventory, inventory, [inner.owner!], { container: inner, position: 0 })
  const now = Inventory.of(after(payload, pasting))
  const copy = now.occupantAt((pasting as Gesture).subject!)!
  expect(pathOf(copy.container!.owner!.item!)).toEqual(pathOf(inner.owner!.item!))
})

test('contents stay inside a copy where two collections cover the list of items', () => {
  const { settings, save } = INVENTORIES.nested
  const all = { path: '/**/things', key: ['id'], generatedKey: true }
  const payload = Payload.read(
    JSON.stringify(save),
    gameWith({ ...settings, collections: { ...settings.collections, all } }),
  )
  const inventory = Inventory.of(payload)
  const pasted = after(payload, pasteItems(inventory, inventory, [named(payload, 'Sack')]))
  expect(layoutOf(pasted).filter((line) => line.startsWith('Tea: Tin'))).toHaveLength(2)
})

test('what finds no room is named, and nothing is half pasted', () => {
  const [from, into] = [knight(), sample('QA_Full_Bag')]
  const inBag = outerOf(from).find(({ container }) => container?.grid)!
  expect(pasteItems(Inventory.of(into), Inventory.of(from), [inBag])).toEqual({
    refused: `There is no room for ${Inventory.of(from).nameOf(inBag)}.`,
  })
  const copying = copyPart(knight(loseEverything), into, findPart(eternal, 'equipment'))
  after(into, copying)
  expect(copying.notes).toEqual([expect.stringMatching(/^Removed, since no bag has room: \w/)])
})

test('a part brings what it refers to, and clears what referred to the part that it replaces', () => {
  const game = gameWith({
    collections: {
      pets: { path: '/pets', noun: 'pet', key: ['id'], generatedKey: true, label: 'name' },
      toys: { path: '/toys', noun: 'toy', key: ['id'], generatedKey: true, label: 'name' },
    },
    rules: [
      { type: 'reference', path: '/pets/*/toy', collection: 'toys' },
      { type: 'reference', path: '/favourite', collection: 'pets', ignore: [0] },
    ],
    views: { tabs: [{ title: 'Pets', widgets: [{ type: 'table', path: '/pets' }] }] },
  })
  const save = (pet: string, toy: string) =>
    Payload.read(
      JSON.stringify({ favourite: 1, pets: [{ id: 1, name: pet, toy: 1 }], toys: [{ id: 1, name: toy }] }),
      game,
    )
  const into = save('Cat', 'Yarn')
  const copying = copyPart(save('Dog', 'Bone'), into, findPart(game, 'pets'))
  expect(after(into, copying).view).toEqual({
    favourite: 0,
    pets: [{ id: 2, name: 'Dog', toy: 2 }],
    toys: [
      { id: 1, name: 'Yarn' },
      { id: 2, name: 'Bone' },
    ],
  })
  expect(copying.notes).toEqual([
    'Also copied, since the part refers to it: Bone.',
    'Favourite is cleared, since it referred to Cat.',
  ])
})

test('parts answer to the words that people use', () => {
  expect(['equipment', 'bag', 'Quests', 'map'].map((word) => findPart(eternal, word).name)).toEqual([
    'equipment',
    'inventory',
    'quests',
    'world-map',
  ])
  expect(() => findPart(eternal, 'hat')).toThrow(/Choose equipment, inventory/)
})

describe('pasting a row', () => {
  const game = gameWith({
    collections: {
      people: { path: '/people', noun: 'person', generatedKey: true, label: 'name' },
      pets: { path: '/pets', noun: 'pet', key: ['id'], generatedKey: true, label: 'name' },
      skills: { path: '/skills', noun: 'skill', key: ['name'] },
      moods: { path: '/moods', noun: 'mood', generatedKey: true },
    },
    rules: [
      { type: 'reference', path: '/pets/*/owner', collection: 'people' },
      { type: 'reference', path: '/moods/*', keys: true, collection: 'people' },
    ],
  })
  const read = (save: object) => Payload.read(JSON.stringify(save), game)
  const source = read({
    people: { 1: { name: 'Ada' }, 2: { name: 'Bo' } },
    pets: [{ id: 1, name: 'Rex', owner: '2' }],
    skills: [{ name: 'Swim', rank: 9 }],
    moods: { 1: 'glad' },
  })
  const target = read({
    people: { 1: { name: 'Cy' } },
    pets: [{ id: 1, name: 'Tom', owner: '1' }],
    skills: [{ name: 'Swim', rank: 1 }],
    moods: { 1: 'sad' },
  })
  function paste(list: string, step: string | number) {
    const pasting = pasteRow(target, source, source.at([list, step])!, [list])
    if ('refused' in pasting) throw new Error(pasting.refused)
    return [JSON.parse(target.edit(pasting.patch).payload.text)[list], pasting.notes]
  }

  test('gives it a fresh id, and names a reference that it brings to nothing', () => {
    expect(paste('people', '1')).toEqual([{ 1: { name: 'Cy' }, 2: { name: 'Ada' } }, []])
    expect(paste('pets', 0)).toEqual([
      [expect.objectContaining({ id: 1, name: 'Tom' }), { id: 2, name: 'Rex', owner: '2' }],
      ['This preset lacks what is named at Rex › owner.'],
    ])
  })

  test('replaces the row that is about the same thing', () => {
    expect(paste('skills', 0)).toEqual([[{ name: 'Swim', rank: 9 }], ["This preset's Swim is replaced."]])
    expect(paste('moods', '1')[0]).toEqual({ 1: 'glad' })
  })
})
