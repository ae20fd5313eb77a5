import { stripSave } from '#services/capture/strip-save'
import { filesIn, minimalProject, sampleProject } from '#test/support/project'
import { deflateRawSync, deflateSync, gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'

const ACCOUNT = '76561198012345678'
const RULE = { id: 'account', paths: ['/account'], mode: 'reset' }
const padded = `${'world data '.repeat(9)}owner=${ACCOUNT};`
const asNumber = Buffer.alloc(12)
asNumber.writeBigUInt64LE(BigInt(ACCOUNT), 2)

it.each([
  ['base64', Buffer.from(padded).toString('base64')],
  ['zlib of UTF-16', deflateSync(Buffer.from(padded, 'utf16le')).toString('base64')],
  ['gzip behind a header', Buffer.concat([Buffer.alloc(4), gzipSync(padded)]).toString('base64url')],
  ['bare deflate', deflateRawSync(padded).toString('base64')],
  ['hex', Buffer.from(padded).toString('hex')],
  ['percent-escaped base64', encodeURIComponent(deflateSync(`${padded} ???>>>~~~`).toString('base64'))],
  ['base64 after a prefix', `token_${Buffer.from(padded).toString('base64url')}`],
  ['a key', { [Buffer.from(ACCOUNT).toString('base64')]: 1 }],
  ['bytes in a string of JSON', JSON.stringify({ data: [...asNumber] })],
  [
    'the second of two compressed chunks',
    Buffer.concat([Buffer.alloc(200, 1), deflateSync('first'), deflateSync(padded)]).toString('base64'),
  ],
  ['a 64-bit number among bytes', [...asNumber]],
])('refuses identity inside %s until a rule removes or allows the field', async (_, blob) => {
  const stripWith = async (settings: object) =>
    stripSave(await minimalProject(settings).open(), { text: JSON.stringify({ account: ACCOUNT, blob }) })
      .payload.view
  const refusal = await stripWith({ strip: [RULE] }).catch((error) => error)
  expect(refusal).toMatchObject({ code: 'encoded-identity', message: expect.stringContaining('/blob') })
  expect(refusal.message).not.toContain(ACCOUNT)
  expect(refusal.message).not.toContain(Buffer.from(ACCOUNT).toString('base64'))
  expect(await stripWith({ strip: [RULE], save: { allowEncoded: ['/blob'] } })).toHaveProperty('blob', blob)
  expect(
    await stripWith({ strip: [RULE, { id: 'blob', paths: ['/blob'], mode: 'remove' }] }),
  ).not.toHaveProperty('blob')
})

it.each(['{"header":{"name":"Kim"},"items":[],"skills":[],"attributes":{}}', '[]', '{}', '7'])(
  "refuses %s as another game's save",
  async (text) => {
    const project = await sampleProject().open()
    expect(() => stripSave(project, { text })).toThrow('does not look like a save of Eternal')
  },
)

it('remembers the number of an id outside the project, where nothing else could tell two ids apart', async () => {
  const folder = minimalProject({ strip: [{ id: 'friends', paths: ['/friends/*'], mode: 'pseudonym' }] })
  const project = await folder.open()
  const capture = (...friends: string[]) => {
    const { payload, rememberPseudonyms } = stripSave(
      project,
      { text: JSON.stringify({ friends }) },
      { preset: 'A' },
    )
    rememberPseudonyms('A')
    return JSON.parse(payload.text).friends
  }
  expect(capture('ann', 'bob')).toEqual(['anon-0001', 'anon-0002'])
  expect(capture('cyd', 'bob', 'ann')).toEqual(['anon-0003', 'anon-0002', 'anon-0001'])
  expect(Object.keys(filesIn(folder.root))).toEqual(['preset-project.json', 'save.schema.json'])
})

it('searches a blob of many megabytes', async () => {
  const project = await minimalProject({ strip: [RULE] }).open()
  const blob = Buffer.concat([Buffer.alloc(12_000_000, 7), Buffer.from(padded)]).toString('base64')
  expect(() => stripSave(project, { text: JSON.stringify({ account: ACCOUNT, blob }) })).toThrow(
    'is encoded data',
  )
})

it('tells apart the ids of a whole server, also where one is the start of another', async () => {
  const ids = Array.from({ length: 1500 }, (_, count) => `user_4471_${count}`)
  const project = await minimalProject({
    strip: [{ id: 'ids', paths: ['/ids/*'], mode: 'pseudonym' }],
  }).open()
  const { payload } = stripSave(project, { text: JSON.stringify({ ids, log: `met ${ids.join(' and ')}` }) })
  const stripped = JSON.parse(payload.text)
  expect(new Set(stripped.ids).size).toBe(ids.length)
  expect(stripped.log).toBe(`met ${stripped.ids.join(' and ')}`)
  expect(payload.text).not.toContain('user_')
})

it.each([
  ['whole', (packed: Buffer) => packed],
  ['with a wrong checksum', (packed: Buffer) => Buffer.concat([packed.subarray(0, -4), Buffer.alloc(4)])],
])('refuses small fields, %s, that together unpack to more than a save may be', async (_, spoil) => {
  const chunks = Array(40).fill(spoil(deflateSync(Buffer.alloc(20_000_000))).toString('base64'))
  const save = { text: JSON.stringify({ account: ACCOUNT, chunks }) }
  const project = await minimalProject({ strip: [RULE] }).open()
  expect(() => stripSave(project, save)).toThrow(/limit of 128 MB.*\/chunks\/\d/)
  const allowing = await minimalProject({ strip: [RULE], save: { allowEncoded: ['/chunks'] } }).open()
  expect(stripSave(allowing, save).payload.view).toHaveProperty('chunks', chunks)
})

it('refuses a string of broken JSON that hides a value from a rule, and no other', async () => {
  const project = await minimalProject({
    strip: [{ ...RULE, paths: ['/state/account', '/**/login'] }],
  }).open()
  const capture = (state: string) => () => stripSave(project, { text: JSON.stringify({ state }) })
  for (const state of [`{"account":"${ACCOUNT}","x":`, "{account: 'kim'}", 'v2:{"a":{"Login":"kim"}}'])
    expect(capture(state)).toThrow('The text at /state is not valid JSON, so the strip rule "Account"')
  for (const state of ['{"account":"","x":', '[Guild] account closed', '{"x":', ''])
    expect(capture(state)).not.toThrow()
})
