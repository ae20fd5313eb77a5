import { checkerOf } from '#shared/check/payload-checker'
import { ruleProblems } from '#shared/check/rules/index'
import { diffPayloads } from '#shared/diff/diff'
import { Merge } from '#shared/diff/merge/merge'
import { Payload } from '#shared/payload/payload'
import {
  carry,
  destroy,
  knight,
  regenerateIds,
  reverseLists,
  set,
  wear,
  type Action,
  type Save,
} from '#test/support/characters'
import { gameWith } from '#test/support/game-model'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'

type Triple = [base: Payload, ours: Payload, theirs: Payload]

const pick = (list: Save[], at: number) => list[at % list.length]
const FREE_CELLS = [4, 5, 6, 7, 16, 17]

/** Things that leave a character valid. `first` keeps the two sides' new ids apart. */
function playArbitrary(first: number) {
  const index = fc.nat(40)
  const action = fc.oneof(
    fc.nat(2).map(
      (value): ((id: number) => Action) =>
        () =>
          set({ craftingResource: value }),
    ),
    fc.tuple(index, fc.nat(2)).map(
      ([at, level]) =>
        (): Action =>
        (save) =>
          (pick(save.items, at).itemLevel = level),
    ),
    index.map((at) => (): Action => (save) => destroy(save, pick(save.inventorySlots, at).instanceId)),
    fc.constantFrom('Helm_Leather', 'Crown_Rime').map((helm) => (id: number) => wear('Slot.Head', helm, id)),
    fc.constantFrom(...FREE_CELLS).map((cell) => (id: number): Action => (save) => {
      if (save.inventorySlots.every(({ topLeftIndex }: Save) => topLeftIndex !== cell))
        carry('Potion_Mana', id, cell)(save)
    }),
    index.map((at) => (): Action => (save) => {
      const [a, b] = [save.stonePlates[0].sockets[at % 2], save.stonePlates[1].sockets[(at >> 1) % 2]]
      ;[a.glyphInstanceId, b.glyphInstanceId] = [b.glyphInstanceId, a.glyphInstanceId]
    }),
    fc.constant(() => reverseLists),
  )
  return fc.array(action, { maxLength: 5 }).map((makers) => makers.map((make, at) => make(first + at)))
}

const characters = fc
  .tuple(playArbitrary(0x10), playArbitrary(0x20), fc.boolean())
  .map(([edits, play, newIds]): Triple => [
    knight(),
    knight(...edits),
    knight(...play, ...(newIds ? [regenerateIds()] : [])),
  ])

/** Few keys and values, so that keys repeat and sides collide all the time. */
const { value: smallJson } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', 'b', null),
    fc.array(tie('value'), { maxLength: 5 }),
    tie('object'),
  ),
  object: fc.dictionary(fc.constantFrom('id', 'bag', 'x', '__proto__'), tie('value')),
}))
const bagGame = gameWith({ collections: { bag: { path: '/**/bag', key: ['id'] } } })
const entry = fc.record({ id: fc.constantFrom('a', 'b', 'c', 'd'), x: smallJson }, { requiredKeys: [] })
const document = fc
  .record({
    bag: fc.array(entry, { maxLength: 5 }),
    list: fc.array(fc.constantFrom('a', 'b', 'c')),
    x: smallJson,
  })
  .map((value) => Payload.read(JSON.stringify(value), bagGame))
const documents = fc.tuple(document, document, document)

const mergeOf = (base: Payload | undefined, ours: Payload, theirs: Payload) =>
  new Merge({ base, ours, theirs })
const expectSame = (a: Payload, b: Payload) =>
  expect(diffPayloads(a, Payload.read(b.text, b.game))).toEqual([])

describe.each([
  ['characters', characters, 40],
  ['any JSON', documents, 400],
])('merge laws over %s', (_name, triples, numRuns) => {
  const holds = (law: (...triple: Triple) => void) => () =>
    fc.assert(
      fc.property(triples, (triple) => void law(...triple)),
      { numRuns },
    )

  it(
    'gives theirs if we changed nothing',
    holds((base, _ours, theirs) => {
      const merge = mergeOf(base, base, theirs)
      expect(merge.conflicts).toEqual([])
      expectSame(theirs, merge.resolve().payload)
    }),
  )

  it(
    'gives our very text if they changed nothing, or the same',
    holds((base, ours, theirs) => {
      expect(mergeOf(base, ours, base).resolve({}, 'theirs').payload.text).toBe(ours.text)
      expect(mergeOf(base, theirs, theirs).resolve({}, 'theirs').payload.text).toBe(theirs.text)
    }),
  )

  it(
    'gives ours if everything is rejected',
    holds((base, ours, theirs) => {
      const merge = mergeOf(base, ours, theirs)
      expectSame(
        ours,
        merge.resolve(Object.fromEntries(merge.decisions.map(({ id }) => [id, 'ours']))).payload,
      )
    }),
  )

  it(
    'does not depend on which side is ours',
    holds((base, ours, theirs) => {
      const [forth, back] = [mergeOf(base, ours, theirs), mergeOf(base, theirs, ours)]
      expect(back.conflicts).toHaveLength(forth.conflicts.length)
      const [a, b] = [forth.resolve({}, 'theirs').payload, back.resolve({}, 'ours').payload]
      expect(diffPayloads(a, b, { ignore: ['/inventorySlots/*/topLeftIndex'] })).toEqual([])
    }),
  )

  it(
    'gives either side whole when there is no base',
    holds((_base, ours, theirs) => {
      expectSame(theirs, mergeOf(undefined, ours, theirs).resolve({}, 'theirs').payload)
      expectSame(ours, mergeOf(undefined, ours, theirs).resolve({}, 'ours').payload)
    }),
  )
})

it('leaves no new error, whichever side wins the conflicts', () => {
  const game = gameWith(
    { collections: { sets: { path: '/*', key: [''] } } },
    { additionalProperties: { minItems: 1, maxItems: 3 } },
  )
  const { errorsOf } = checkerOf(game)
  const set = fc.shuffledSubarray([...'abcde'], { minLength: 1, maxLength: 3 })
  const valid = fc.record({ x: set, y: set }).map((value) => Payload.read(JSON.stringify(value), game))
  fc.assert(
    fc.property(valid, valid, valid, (base, ours, theirs) => {
      const merge = new Merge({ base, ours, theirs }, { errorsOf })
      for (const side of ['ours', 'theirs'] as const)
        expect(errorsOf(merge.resolve({}, side).payload)).toEqual([])
    }),
    { numRuns: 300 },
  )
})

it('breaks no game rule, whatever is accepted', () => {
  const sides = fc.infiniteStream(fc.constantFrom('ours' as const, 'theirs' as const))
  fc.assert(
    fc.property(characters, sides, (triple, side) => {
      const merge = mergeOf(...triple)
      const choices = Object.fromEntries(merge.decisions.map(({ id }) => [id, side.next().value]))
      expect(ruleProblems(merge.resolve(choices).payload)).toEqual([])
    }),
    { numRuns: 100 },
  )
})
