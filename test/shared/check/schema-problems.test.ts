import { expect, it } from 'vitest'
import { PayloadChecker } from '#shared/check/payload-checker'
import { settingsProblems } from '#shared/check/project-problems'
import { gameWith } from '#test/support/game-model'

const messages = (schema: unknown, text: string, settings = {}) =>
  new PayloadChecker(gameWith(settings, schema))
    .check(text)
    .problems.map(({ severity, message }) => `${severity}: ${message}`)

const withField = (field: unknown, extra = {}) => ({
  type: 'object',
  properties: { petKind: field },
  ...extra,
})

it('reports a union once, by the branch that was meant', () => {
  const animal = (kind: string, field: string) => ({
    type: 'object',
    required: [field],
    properties: { kind: { const: kind }, [field]: { type: 'integer' } },
  })
  const schema = withField(
    { oneOf: [{ $ref: '#/$defs/cat' }, { $ref: '#/$defs/dog' }] },
    { $defs: { cat: animal('cat', 'lives'), dog: animal('dog', 'tricks') } },
  )
  expect(messages(schema, '{"petKind":{"kind":"dog","tricks":"sit"}}')).toEqual([
    'error: Pet kind › Tricks must be a whole number, but is "sit".',
  ])
  expect(messages(withField({ anyOf: [{ type: 'string' }, { type: 'null' }] }), '{"petKind":1}')).toEqual([
    'error: Pet kind must be text or empty, but is 1.',
  ])
  expect(messages(withField({ oneOf: [{ const: 1 }, { const: 2 }] }), '{"petKind":3}')).toEqual([
    'error: Pet kind must be 1 or 2, but is 3.',
  ])
})

it('makes an unknown field a warning even where the schema forbids it', () => {
  expect(messages(withField({}, { additionalProperties: false }), '{"Foo":1}')).toEqual([
    expect.stringMatching(/^warning: .*"Foo"/),
  ])
})

it('accepts a name in another case only where the project ignores case', () => {
  const schema = withField({ enum: ['Cat'] })
  expect(messages(schema, '{"PETKIND":"cat"}', { ignoreCase: true })).toEqual([])
  expect(messages(schema, '{"petKind":"cat"}')).toEqual(['error: Pet kind must be "Cat", but is "cat".'])
})

it.each([
  ['http://json-schema.org/draft-07/schema#', { items: [{ type: 'string' }] }],
  ['https://json-schema.org/draft/2019-09/schema', { items: [{ type: 'string' }] }],
  ['https://json-schema.org/draft/2020-12/schema', { prefixItems: [{ type: 'string' }] }],
])('reads %s', ($schema, tuple) => {
  expect(messages({ $schema, type: 'array', ...tuple }, '[1]')).toEqual([
    'error: Entry #1 must be text, but is 1.',
  ])
})

it('does not take an inherited property for a field', () => {
  expect(messages({ required: ['constructor'] }, '{}')).toEqual(['error: The save lacks constructor.'])
})

it('tells apart ids that differ only past 2^53', () => {
  const settings = {
    collections: { things: { path: '', key: ['id'] } },
    rules: [{ type: 'unique', collection: 'things' }],
  }
  expect(messages({}, '[{"id":9007199254740992},{"id":9007199254740993}]', settings)).toEqual([])
  expect(messages({}, '[{"id":9007199254740993},{"id":9007199254740993}]', settings)).toHaveLength(1)
})

it('refuses a schema that is none', () => {
  expect(() => messages({ type: 'strng' }, '{}')).toThrow('not a valid JSON Schema')
})

it('warns of a rule whose path matches nothing in the schema', () => {
  const game = gameWith(
    { rules: ['/petKind', '/petKnid'].map((path) => ({ type: 'forbid', path, message: 'is out' })) },
    withField({}),
  )
  expect(settingsProblems(game)).toMatchObject([
    { code: 'unmatched-path', severity: 'warning', path: ['rules', 1, 'path'] },
  ])
})

it('says that an empty field is empty, and not what its pattern is', () => {
  const schema = withField({ type: 'string', pattern: '^[0-9a-f]{32}$' })
  expect(messages(schema, '{"petKind":""}')).toEqual(['error: Pet kind must not be empty.'])
})
