import { gameWith } from '#test/support/game-model'
import { ruleProblems } from '#shared/check/rules/index'
import { cardAsPayload, cardModel } from '#shared/diff/card'
import { diffPayloads } from '#shared/diff/diff'
import { compileBulkEdit } from '#shared/operations/bulk/bulk-edit'
import type { BulkEdit } from '#shared/operations/bulk/edit-schema'
import { valueChoices, variableFields } from '#shared/operations/bulk/fields'
import { typeWarnings } from '#shared/operations/bulk/typed-value'
import { Payload } from '#shared/payload/payload'
import { knight } from '#test/support/characters'
import { expect, it } from 'vitest'

function edited(edit: object, payload = knight()) {
  return payload.edit(compileBulkEdit({ file: 'payload', ...edit } as BulkEdit)(payload)).payload
}

it.each([
  [{ action: 'set', path: '/craftingResource', value: '10' }, ['Crafting resource: 4820 → 10']],
  [{ action: 'set', path: '/worldMapProgress/mood', value: 'grim' }, ['World map › mood added: grim']],
  [{ action: 'set', path: '/nowhere/mood', value: 'grim' }, []],
  [
    { action: 'set', path: '/questProgress/activeQuests/gameplayTags/-', value: '{"tagName":"Quest.Kilns"}' },
    ['Active quest added: Bank the Fires'],
  ],
  [
    { action: 'replace', path: '/items/*/itemId', old: 'helm_iron', value: 'Helm_Leather' },
    ['Iron Sallet › Item: Iron Sallet → Leather Cap'],
  ],
  [
    { action: 'replace', path: '/**/seed', old: '9007199254740993', value: '18446744073709551615' },
    ['Emberfall › Remnant › State › seed: 9007199254740993 → 18446744073709551615'],
  ],
  [{ action: 'replace', path: '/**/seed', old: '9007199254740992', value: '1' }, []],
  [
    { action: 'set', path: '$.items[?@.itemId=="Mat_Iron"].stackCount', value: '1' },
    ['Iron Scrap › Stack size: 64 → 1'],
  ],
])('%j', (edit, expected) => {
  expect(diffPayloads(knight(), edited(edit)).map(({ message }) => message)).toEqual(expected)
})

it.each(['/**', '/**/*', '/items/**', '$..*'])('replaces a value wherever %s finds it', (path) => {
  const { text } = edited({ action: 'replace', path, old: 'Helm_Iron', value: 'Helm_Leather' })
  expect(text).toBe(knight().text.replace('"Helm_Iron"', '"Helm_Leather"'))
  expect(text).not.toBe(knight().text)
})

it('keeps text as text where the schema wants text', () => {
  expect(edited({ action: 'set', path: '/characterName', value: '007' }).text).toContain(
    '"characterName": "007"',
  )
  expect(edited({ action: 'set', path: '/characterName', value: '42' }).text).toContain(
    '"characterName": "42"',
  )
})

it('leaves the spelling of a value that is right already', () => {
  expect(edited({ action: 'set', path: '/craftingResource', value: '4820.0' }).text).toBe(knight().text)
})

it('removes an item together with what refers to it', () => {
  const payload = edited({
    action: 'remove',
    path: '$.items[?@.itemId=="Glyph_Ember" || @.itemId=="Helm_Ashen"]',
  })
  expect(payload.select('/items/*')).toHaveLength(27)
  expect(ruleProblems(payload)).toEqual([])
})

it.each([
  { action: 'remove', path: '' },
  { action: 'remove', path: '$' },
  { action: 'set', path: '/items', value: '[1,' },
])('refuses %j', (edit) => expect(() => edited(edit)).toThrow(expect.objectContaining({ code: 'usage' })))

it('reads a number as people write it, and refuses other text for one', () => {
  const set = (value: string) => edited({ action: 'set', path: '/craftingResource', value })
  expect(set('25,000').text).toContain('"craftingResource": 25000')
  expect(() => set('lots')).toThrow('takes a whole number, which "lots" is not')
  expect(() => edited({ action: 'set', path: '/playTimeSeconds', value: '1,500' })).toThrow('1500 or 1.5')
})

it.each(['1.5', '"lots"', 'null'])('writes the JSON %s for a whole number, with a warning', (value) => {
  const patch = compileBulkEdit({ file: 'payload', action: 'set', path: '/craftingResource', value })(
    knight(),
  )
  expect(typeWarnings(knight(), patch)).toEqual([`The field takes a whole number, which ${value} is not.`])
})

it.each([
  [undefined, ['demo']],
  [['press'], ['press', 'demo']],
])('appends a label to %j', (labels, expected) => {
  const card = cardAsPayload(JSON.stringify({ displayName: 'A', labels }))
  const { text } = edited({ action: 'set', path: '/labels/-', value: 'demo' }, card)
  expect(JSON.parse(text).labels).toEqual(expected)
})

it('offers a matrix single values, and no identity, generated id or save version', () => {
  const paths = variableFields(knight().game).map(({ value }) => value)
  expect(paths).toEqual(
    expect.arrayContaining([
      '/playerClassTemplateId',
      '/worldMapProgress/currentNodeId',
      '/items/*/itemLevel',
    ]),
  )
  const unfit = /^\/(accountId|saveVersion|items(\/\*)?)$|instanceId$/i
  expect(paths.filter((path) => unfit.test(path))).toEqual([])
})

it("offers the views' own fields first, and the fields inside a map", () => {
  const character = { type: 'object', properties: { level: { type: 'integer' } } }
  const schema = { properties: { characters: { type: 'object', additionalProperties: character } } }
  const tabs = [{ title: 'Hero', widgets: [{ type: 'fields', paths: ['/characters/main/level'] }] }]
  expect(variableFields(gameWith({ views: { tabs } }, schema))).toEqual([
    { value: '/characters/main/level', label: 'Characters › Main › Level' },
    { value: '/characters/*/level', label: 'Characters › each › Level' },
  ])
})

it('offers no generated id that the project knows in one entry of a map', () => {
  const item = { type: 'object', properties: { id: { type: 'string' }, wear: { type: 'integer' } } }
  const character = { type: 'object', properties: { items: { type: 'array', items: item } } }
  const schema = { properties: { characters: { type: 'object', additionalProperties: character } } }
  const items = { path: '/characters/main/items', key: ['id'], generatedKey: true }
  expect(variableFields(gameWith({ collections: { items } }, schema)).map(({ value }) => value)).toEqual([
    '/characters/*/items/*/wear',
  ])
})

it.each([
  ['an enum', { enum: ['Easy', 'Hard'] }],
  ['a union of constants', { oneOf: [{ const: 'Easy' }, { const: 'Hard' }] }],
  ['an enum that may be null', { anyOf: [{ type: 'string', enum: ['Easy', 'Hard'] }, { type: 'null' }] }],
])('offers the values of %s, whose case a game may ignore', (_, mode) => {
  const game = gameWith({ ignoreCase: true }, { properties: { mode } })
  expect(valueChoices(game, '/mode')).toEqual([
    { value: '"Easy"', label: 'Easy' },
    { value: '"Hard"', label: 'Hard' },
  ])
  const [before, after] = ['Hard', 'HARD'].map((value) => Payload.read(`{"mode":"${value}"}`, game))
  expect(diffPayloads(before, after)).toEqual([])
})

it("offers a card's availabilities by their titles", () => {
  expect(valueChoices(cardModel(), '/availability')).toContainEqual({ value: '"DevOnly"', label: 'Dev only' })
})
