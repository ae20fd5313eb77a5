import { checkProject } from '#services/check/check'
import { exportPreset } from '#services/cook/export'
import { minimalProject } from '#test/support/project'
import { describe, expect, it } from 'vitest'

const DRAFT_04 = 'http://json-schema.org/draft-04/schema#'

async function faultsOf(schema: object, payload: unknown, settings = {}) {
  const project = minimalProject(settings, schema).addPreset('Hero', payload)
  const { findings } = await checkProject(await project.open())
  return findings.filter(({ severity }) => severity === 'error').map(({ code, path }) => `${code} ${path}`)
}

describe('a schema from a .NET generator', () => {
  it.each<[object, unknown, unknown]>([
    [{ type: 'integer', minimum: 0, exclusiveMinimum: true }, 1, 0],
    [{ type: 'integer', maximum: 9, exclusiveMaximum: false }, 9, 10],
    [{ id: 'Inner', properties: { id: { type: 'string', required: true } } }, { id: 'a' }, {}],
    [{ type: 'string', 'x-nullable': true }, null, 1],
    [{ format: 'date-time' }, '0001-01-01T00:00:00', '2001-13-01T00:00:00'],
    [{ format: 'date-time' }, '1999-02-03T04:05:06.1234567+01:00', 'yesterday'],
    [{ format: 'duration' }, '1.02:03:04.5000000', 'long'],
    [{ format: 'duration' }, 'PT1.5S', 'P'],
    [{ format: 'time' }, '04:05:06', '25:00:00'],
    [{ pattern: '^[a-z\\_]+\\-\\d$' }, 'a_b-1', 'a b'],
    [{ pattern: '(?i)\\Aaxe\\z' }, 'AXE', 'axes'],
    [{ pattern: '^\\p{L}+\\-\\d$' }, 'Zoë-1', '1-1'],
  ])('%j takes %j and refuses %j', async (field, good, bad) => {
    const schema = { $schema: DRAFT_04, properties: { good: field, bad: { ...field, id: undefined } } }
    expect(await faultsOf(schema, { good, bad })).toEqual(['schema /bad'])
  })
})

describe('neutral values', () => {
  const schema = {
    required: ['token'],
    properties: {
      mail: { type: 'string', format: 'email' },
      nick: { type: 'string', minLength: 8 },
      seen: { type: 'string' },
      hex: { type: 'string' },
      visits: { type: 'integer', exclusiveMinimum: 0 },
      friend: { type: 'string', pattern: '^U\\d+$' },
      device: { type: 'string', format: 'uuid' },
      token: { type: 'string' },
      title: { type: 'string', minLength: 1 },
    },
  }
  const strip = [
    { id: 'blank', paths: ['/mail', '/visits', '/device'], mode: 'reset' },
    { id: 'nick', paths: ['/nick'], mode: 'reset', value: 'Player' },
    { id: 'seen', paths: ['/seen'], mode: 'reset', value: '/Date(0)/' },
    { id: 'hex', paths: ['/hex'], mode: 'reset', value: '0x000000000000', fresh: 'unix-milliseconds' },
    { id: 'friend', paths: ['/friend'], mode: 'pseudonym' },
    { id: 'token', paths: ['/token'], mode: 'remove' },
  ]
  const neutral = {
    mail: '',
    nick: 'Player',
    visits: 0,
    friend: 'anon-0001',
    seen: '/Date(0)/',
    hex: '0x000000000000',
  }

  it('pass the schema, which still holds for everything else', async () => {
    expect(await faultsOf(schema, { ...neutral, device: '', title: '' }, { strip })).toEqual([
      'schema /device',
      'schema /title',
    ])
  })

  it('are exported as values that fit it, with the present time', async () => {
    const project = minimalProject({ strip }, schema).addPreset('Hero', neutral)
    const start = Date.now()
    await exportPreset(await project.open(), { name: 'Hero', out: project.path('out.json') })
    const exported = JSON.parse(project.read('out.json'))
    expect(exported).toMatchObject({ mail: 'player@example.invalid', nick: 'Playerxx', visits: 1 })
    expect(Number(/^\/Date\((\d+)\)\/$/.exec(exported.seen)?.[1])).toBeGreaterThanOrEqual(start)
    expect(Number(exported.hex)).toBeGreaterThanOrEqual(start)
  })
})
