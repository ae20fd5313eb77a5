import { describePlace, sectionOf } from '#shared/payload/naming'
import { Payload } from '#shared/payload/payload'
import { gameWith } from '#test/support/game-model'
import { expect, test } from 'vitest'

test("a map's entry that has no label yet is numbered, and its generated key stays hidden", () => {
  const accounts = { path: '/accounts', noun: 'account', generatedKey: true, label: 'name' }
  const save = { accounts: { a81f: { name: 'Vale' }, '7c02': {} } }
  const payload = Payload.read(JSON.stringify(save), gameWith({ collections: { accounts } }))
  expect(['a81f', '7c02'].map((key) => describePlace(payload, ['accounts', key]))).toEqual([
    'Vale',
    'Account 2',
  ])
})

const number = { type: 'integer' }
const list = { type: 'array' }
const hero = { type: 'object', properties: { level: number, traits: list, items: list, quests: list } }

test.each([
  ['holds all else is left out', { version: number }, 'Traits #1', 'Traits'],
  ['stands beside another is named', { world: { type: 'object' } }, 'Hero › Traits #1', 'Hero'],
  ['shares a field name with the top is named', { level: number }, 'Hero › Traits #1', 'Hero'],
])('a record at the top that %s', (_, others, place, section) => {
  const game = gameWith({}, { properties: { ...others, hero } })
  const payload = Payload.read('{"hero":{"traits":["brave"]}}', game)
  expect(describePlace(payload, ['hero', 'traits', 0])).toBe(place)
  expect(sectionOf(payload, ['hero', 'traits', 0])).toBe(section)
  expect(describePlace(payload, ['hero'])).toBe('Hero')
})
