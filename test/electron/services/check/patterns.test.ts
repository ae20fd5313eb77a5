import { checkProject } from '#services/check/check'
import { harmlessLength } from '#shared/base/backtracking'
import { compileJsonPath } from '#shared/operations/find/json-path'
import { Payload } from '#shared/payload/payload'
import { minimalProject } from '#test/support/project'
import { expect, test } from 'vitest'

const BACKTRACKS = '^(a+)+$'
const ALMOST = `${'a'.repeat(60)}!`
const refusal = (preset: string) => ({
  preset,
  code: 'unreadable',
  message: expect.stringContaining(`/${BACKTRACKS}/ takes longer than the limit`),
})

test.each([
  ['a value', {}, { properties: { word: { pattern: BACKTRACKS } } }],
  ['a key', {}, { patternProperties: { [BACKTRACKS]: {} }, additionalProperties: false }],
  ['a rule', { rules: [{ type: 'forbid', path: '/word', pattern: BACKTRACKS, message: 'is bad' }] }, {}],
] as const)('a pattern that backtracks on %s is refused by name', async (_, settings, schema) => {
  const project = minimalProject(settings, schema).addPreset('Slow', { word: ALMOST, [ALMOST]: 1 })
  const { findings } = await checkProject(await project.open(), { inBackground: true })
  expect(findings).toMatchObject([refusal('Slow')])
})

test('a standard format that backtracks is refused too, and still tells good from bad', async () => {
  const project = minimalProject({}, { properties: { link: { format: 'url' } } })
    .addPreset('Good', { link: 'https://example.com/a' })
    .addPreset('Slow', { link: `http://${':'.repeat(500_000)} ` })
    .addPreset('Wrong', { link: 'no link' })
  const { findings } = await checkProject(await project.open())
  expect(findings).toMatchObject([
    { preset: 'Slow', code: 'unreadable', message: expect.stringContaining('takes longer than the limit') },
    { preset: 'Wrong', code: 'schema' },
  ])
})

test.each(['match', 'search'])("JSONPath's %s() has the same limit", async (name) => {
  const { game } = await minimalProject().open()
  const select = (pattern: string, text: string) =>
    compileJsonPath(`$[?${name}(@, '${pattern}')]`)(Payload.read(JSON.stringify({ text }), game))
  expect(() => select('(a+)+b', ALMOST)).toThrow('/(a+)+b/ takes longer than the limit')
  expect(select('(a+)+b', `${'a'.repeat(60)}b`)).toHaveLength(1)
  expect(select('a', 'cab')).toHaveLength(name === 'search' ? 1 : 0)
  expect(select('(', '(')).toEqual([])
})

test('many such values share one limit, and other presets are still judged', async () => {
  const project = minimalProject({}, { properties: { word: { pattern: BACKTRACKS } } })
  const slow = Array.from({ length: 40 }, (_, index) => `Slow_${index + 10}`)
  for (const name of slow) project.addPreset(name, { word: ALMOST + name })
  project.addPreset('Wrong', { word: 'b' })
  const { findings } = await checkProject(await project.open())
  expect(findings).toMatchObject([...slow.map(refusal), { preset: 'Wrong', code: 'schema' }])
})

test('nested repeats, lookarounds and backreferences still work where they end', async () => {
  const pattern = String.raw`^(?!Debug)(\w+)(\.\w+)*(?<!\.\1)$`
  const project = minimalProject({}, { properties: { tag: { pattern } } })
    .addPreset('Good', { tag: 'Quest.Main.Bank_the_Fires.Stage_Two' })
    .addPreset('Repeats', { tag: 'Quest.Main.Bank_the_Fires.Quest' })
  const { findings } = await checkProject(await project.open())
  expect(findings).toMatchObject([{ preset: 'Repeats', code: 'schema' }])
})

test('only patterns that can backtrack are timed on ordinary values', () => {
  for (const plain of [/^[0-9A-F]{32}$/u, /^(?:[\w+/]{4})*$/, /_C(_\d+)?$|^(BP|SM)_\w+$/, /(?:)/])
    expect(harmlessLength(plain)).toBeGreaterThanOrEqual(256)
  for (const risky of [/^(a+)+$/, /(a|a)*b/, /(?=(a*)*b)/, /a*a*a*a*a*a*b/, /^(a?){40}a{40}$/])
    expect(harmlessLength(risky)).toBeLessThanOrEqual(16)
})
