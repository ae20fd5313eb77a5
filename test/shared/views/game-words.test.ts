import { cardAsPayload, diffCards } from '#shared/diff/card'
import { diffPayloads } from '#shared/diff/diff'
import { engineNameInWords } from '#shared/payload/kinds'
import { fieldAt } from '#shared/views/field'
import { inspectedFields } from '#shared/views/form/inspection'
import { glyphFor } from '#shared/views/glyphs'
import { expect, test } from 'vitest'
import { payloadOf } from './support'

const messages = (before: object, after: object, schema?: object) =>
  diffPayloads(payloadOf(JSON.stringify(before), schema), payloadOf(JSON.stringify(after), schema)).map(
    ({ message }) => message,
  )

test.each([
  ['EProperty::MaxPortions', 'Max portions'],
  ['E_LiquidType::NewEnumerator3', 'Liquid type 3'],
  ['/Game/Gear/DA_IronHelm.DA_IronHelm', 'Iron helm'],
  ['Echo::echo', undefined],
  ['/Game/over', undefined],
])('the engine name %s reads %s', (name, words) => {
  expect(engineNameInWords(name)).toBe(words)
})

test('a change names enumerators in words, unless only their type differs', () => {
  expect(messages({ rank: 'ERank::Gold' }, { rank: 'ERank::Silver' })).toEqual(['rank: Gold → Silver'])
  expect(messages({ rank: 'ERank::Gold' }, { rank: 'ETier::Gold' })[0]).toContain('ETier::Gold')
})

test("a card's change names its availability as the editor does", () => {
  const card = (availability: string) => cardAsPayload(JSON.stringify({ displayName: 'A', availability }))
  expect(diffCards(card('DevOnly'), card('Hidden'))).toMatchObject([
    { message: 'Availability: Dev only → Hidden' },
  ])
})

test('the inspector leaves a GUID to the form, but not a long number', () => {
  const item = payloadOf(`{"asset":"${'AB12'.repeat(8)}","seed":"9007199254740993","count":2}`)
  expect(inspectedFields(fieldAt(item, [])).map(({ step }) => step)).toEqual(['seed', 'count'])
})

test.each([
  ['armor_helmet_mage', 'helm'],
  ['armor_mage', 'armour'],
  ['Weapon_Hammer', 'mace'],
])('%s is drawn as %s', (id, glyph) => {
  expect(glyphFor([id])).toBe(glyph)
})
