import { checkProject } from '#services/check/check'
import { harmlessLength } from '#shared/base/backtracking'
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
  ['a value', {}, { properties: { name: { pattern: BACKTRACKS } } }],
  ['a key', {}, { patternProperties: { [BACKTRACKS]: {} }, additionalProperties: false }],
  ['a rule', { rules: [{ type: 'forbid', path: '/name', pattern: BACKTRACKS, message: 'is bad' }] }, {}],
] as const)('a pattern that backtracks on %s is refused by name', async (_, settings, schema) => {
  const project = minimalProject(settings, schema).addPreset('Slow', { name: ALMOST, [ALMOST]: 1 })
  const { findings } = await checkProject(await project.open(), { inBackground: true })
  expect(findings).toMatchObject([refusal('Slow')])
})

test('many such values share one limit, and other presets are still judged', async () => {
  const project = minimalProject({}, { properties: { name: { pattern: BACKTRACKS } } })
  const slow = Array.from({ length: 40 }, (_, index) => `Slow_${index + 10}`)
  for (const name of slow) project.addPreset(name, { name: ALMOST + name })
  project.addPreset('Wrong', { name: 'b' })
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
