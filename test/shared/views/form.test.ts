import { describe, expect, test } from 'vitest'
import { Payload } from '#shared/payload/payload'
import { Shape } from '#shared/schema/shape'
import { completeAt } from '#shared/views/form/completion'
import { defaultJson } from '#shared/schema/defaults'
import { addElement, refillElement } from '#shared/views/elements'
import { fieldAt } from '#shared/views/field'
import { numberToken } from '#shared/json/typed-number'
import { renameKey, shiftElement, steppedToken, switchVariant } from '#shared/views/field-edits'
import { formRows } from '#shared/views/form/form-rows'
import { searchForm } from '#shared/views/form/form-search'
import { optionsOf } from '#shared/views/options'
import { PathTree } from '#shared/views/path-tree'
import { eternal, gameWith } from '#test/support/game-model'
import { after, payloadOf, sample } from './support'

const knight = sample()

test.each([
  [{ type: 'integer', minimum: 3 }, '3'],
  [{ type: 'number', exclusiveMinimum: 0, maximum: 1 }, '0.5'],
  [{ enum: ['a', 'b'] }, '"a"'],
  [{ type: 'array', minItems: 2, items: { type: 'boolean' } }, '[false,false]'],
  [
    { oneOf: [{ properties: { kind: { const: 'x' } }, required: ['kind'] }, { type: 'null' }] },
    '{"kind":"x"}',
  ],
  [{ properties: { next: { $ref: '#' }, note: { type: 'string' }, n: { default: 2 } } }, '{"n":2}'],
  [{ properties: { next: { $ref: '#' } }, required: ['next'] }, '{"next":{}}'],
])('the default of %j is %s', (schema, json) => {
  expect(defaultJson(Shape.of(JSON.parse(JSON.stringify(schema))))).toBe(json)
})

test.each([
  ['"3f2b8c1e-5d4a-4b6f-9c7e-1a2b3c4d5e6f"', /^"[\da-f]{8}-5d4a-4b6f-9c7e-[\da-f]{12}"$/],
  ['"item_00AB12CD34"', /^"item_[\dA-F]{10}"$/],
  ['9007199254740993', /^9007199254740994$/],
])('a fresh id is written like %s', (id, like) => {
  const payload = payloadOf(
    `[{"id":${id}}]`,
    {},
    { collections: { all: { path: '', key: ['id'], generatedKey: true } } },
  )
  const fresh = after(payload, addElement(payload, [])).document.at([1, 'id'])?.text
  expect(fresh).toMatch(like)
  expect(fresh).not.toBe(id)
})

describe('numbers', () => {
  test.each([
    ['1.0', '1.0'],
    [' 9007199254740993 ', '9007199254740993'],
    ['-.5', '-0.5'],
    ['007', '7'],
    ['1.', undefined],
    ['1,5', undefined],
  ])('typing %j gives %j', (typed, token) => {
    expect(numberToken(typed)).toBe(token)
  })

  test.each([
    ['9007199254740993', 1, '9007199254740994'],
    ['0.10', -1, '-0.90'],
    ['-5', -1, undefined],
    ['-9', 1, '-8'],
  ])('a step from %s by %i gives %s', (token, by, stepped) => {
    expect(steppedToken(fieldAt(payloadOf(token, { minimum: -5 }), []), by)).toBe(stepped)
  })
})

test('a value of the wrong type is edited as its token', () => {
  const { payload } = knight.edit([{ op: 'replace', path: ['items', 0, 'stackCount'], json: '"many"' }])
  expect(fieldAt(payload, ['ITEMS', '0', 'stackcount'])).toMatchObject({
    control: 'token',
    title: 'Stack size',
  })
})

test('pickers offer names, narrowed to what the list takes', () => {
  const labels = (...path: (string | number)[]) => {
    const { link, instanceOf } = fieldAt(knight, path)
    return optionsOf(knight, link!, instanceOf).map(({ label }) => label)
  }
  expect(labels('items', 0, 'modifiers', 'prefixes', 0, 'modifierId')).toContain('Brutal')
  expect(labels('items', 0, 'modifiers', 'prefixes', 0, 'modifierId')).not.toContain('of the Ox')
  expect(labels('inventorySlots', 0, 'instanceId')).toContain('Emberfall')
})

describe('unions', () => {
  const branch = (kind: string, own: string) => ({
    properties: { kind: { const: kind }, [own]: { type: 'integer', default: 1 } },
    required: ['kind'],
  })
  const payload = payloadOf('{"kind":"dog","age":3.0,"tricks":2}', {
    properties: { age: { type: 'number' } },
    oneOf: [branch('cat', 'lives'), branch('dog', 'tricks')],
  })
  const pet = fieldAt(payload, [])

  test("the form shows the fields of the value's own branch", () => {
    expect(pet.variant?.title).toBe('dog')
    expect(formRows(payload, new PathTree(false)).map(({ step }) => step)).toEqual(['kind', 'age', 'tricks'])
  })

  test('a switch keeps the fields in common', () => {
    expect(after(payload, switchVariant(payload, pet, pet.variants[0]!)).view).toEqual({
      kind: 'cat',
      lives: 1,
      age: 3,
    })
  })

  test('state passes between an object and a string with nothing lost', () => {
    const path = ['items', 6, 'stateModules', 0, 'data']
    const field = fieldAt(knight, path)
    const packed = after(knight, switchVariant(knight, field, field.variants[1]!))
    expect(packed.document.at(path)?.kind).toBe('string')
    expect(fieldAt(packed, [...path, 'seed']).node?.text).toBe('9007199254740993')
    expect(after(packed, switchVariant(packed, fieldAt(packed, path), field.variants[0]!)).text).toBe(
      knight.text,
    )
  })
})

test('renaming a key takes its references along, and refuses one that is taken', () => {
  const payload = payloadOf(
    '{"pets":{"rex":1,"tom":2},"best":"rex"}',
    {},
    {
      collections: { pets: { path: '/pets' } },
      rules: [{ type: 'reference', path: '/best', collection: 'pets' }],
    },
  )
  const rex = fieldAt(payload, ['pets', 'rex'])
  expect(after(payload, renameKey(payload, rex, 'max')).text).toBe('{"pets":{"max":1,"tom":2},"best":"max"}')
  expect(renameKey(payload, rex, 'tom')).toHaveProperty('refused')
})

test('elements change places as they are written', () => {
  const payload = payloadOf('[1.0, 2e0]')
  expect(after(payload, shiftElement(fieldAt(payload, [0]), 1)).text).toBe('[2e0, 1.0]')
  expect(shiftElement(fieldAt(payload, [0]), -1)).toBeUndefined()
})

test.each([
  ['iron sallet', ['items', 12, 'itemId', 'inventorySlots', 2, 'instanceId']],
  ['9007199254740993', ['items', 6, 'stateModules', 0, 'data', 'seed']],
  ['saved at', ['saveTimestamp']],
])('a search for %j lists the ways to its hits', (query, steps) => {
  expect(
    formRows(knight, new PathTree(true), searchForm(knight, query).hits).map(({ step }) => step),
  ).toEqual(steps)
})

test('a new state module starts from its template', () => {
  const added = after(
    knight,
    addElement(knight, ['items', 0, 'stateModules'], eternal.catalog.find('stateModules', 'Durability')),
  )
  expect(added.at(['items', 0, 'stateModules', 0])?.value).toEqual({
    structName: 'Durability',
    data: { current: 100, maximum: 100 },
  })
})

test('lost state can be reset to its template', () => {
  const module = ['items', 7, 'stateModules', 0]
  const { payload } = knight.edit([{ op: 'replace', path: [...module, 'data'], json: '""' }])
  expect(after(payload, refillElement(payload, payload.at(module)!)).at([...module, 'data'])?.value).toEqual({
    current: 100,
    maximum: 100,
  })
})

describe('completion', () => {
  const complete = (marked: string) => completeAt(knight, marked.replace('|', ''), marked.indexOf('|'))

  test('a half-typed name offers the fields of its place', () => {
    const { from, to, suggestions } = complete('{"items":[{"sta|"}]}')
    expect([from, to]).toEqual([11, 16])
    expect(suggestions.map(({ insert }) => insert)).toContain('"stackCount": 1')
  })

  test('a catalog id is offered with its name', () => {
    expect(complete('{"items":[{"itemId": "|').suggestions).toContainEqual(
      expect.objectContaining({ insert: '"Helm_Iron"', detail: 'Iron Sallet' }),
    )
  })
})

describe('a save that is one record of engine integers', () => {
  const int32 = { type: 'integer', minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }
  const list = { type: 'array' }
  const properties = {
    money: int32,
    deaths: { ...int32, minimum: 0 },
    items: list,
    quests: list,
    traits: list,
  }
  const game = gameWith({}, { properties: { hero: { type: 'object', properties } } })
  const payload = Payload.read('{"hero":{"money":5,"deaths":1}}', game)

  test('starts with that record open, until it is closed', () => {
    const open = new PathTree<boolean>(false)
    expect(formRows(payload, open).map(({ step }) => step)).toEqual(['hero', ...Object.keys(properties)])
    open.set(['hero'], false)
    expect(formRows(payload, open).map(({ step }) => step)).toEqual(['hero'])
  })

  test("states no limit that is only the integer's size", () => {
    expect(['money', 'deaths'].map((key) => fieldAt(payload, ['hero', key]).help)).toEqual([
      '',
      'At least 0.',
    ])
  })
})
