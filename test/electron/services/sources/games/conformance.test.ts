import { testBridge } from '#services/sources/games/conformance/test-bridge'
import { startFakeBridge, type FakeBridgeOptions } from '#test/support/fake-bridge'
import { expect, test } from 'vitest'

async function pointsWith(wanted: string, options: FakeBridgeOptions) {
  await startFakeBridge(options)
  return (await testBridge()).points.filter(({ status }) => status === wanted).map(({ id }) => id)
}

test.each<[string, FakeBridgeOptions, string[]]>([
  ['follows the protocol', {}, []],
  ['skips the token', { skipsToken: true }, ['wrong-token', 'missing-token']],
  ['does not echo the stamp', { methods: { play: ({ reply }) => reply({}) } }, ['restore-failed', 'play']],
  [
    'sends the save as an object',
    { methods: { capture: ({ reply }) => reply({ save: {} }) } },
    ['capture', 'thumbnail', 'unknown-player', 'play'],
  ],
  ['describes itself', { description: { schema: '{}', catalog: '{"tables":{"a":[{"id":1}]}}' } }, []],
  ['describes nothing', { description: { schema: '' } }, ['describe']],
  ['sends the schema as an object', { description: { schema: {} } }, ['describe']],
  ['sends a schema that is none', { description: { schema: '{"type":"text"}' } }, ['describe']],
  ['sends an entry with no id', { description: { catalog: '{"tables":{"a":[{}]}}' } }, ['describe']],
  ['repeats an id', { description: { catalog: '{"tables":{"a":[{"id":1},{"id":1}]}}' } }, ['describe']],
  ['leaves the build out of hello', { methods: { hello: ({ reply }) => reply({ protocol: 1 }) } }, ['hello']],
])('a bridge that %s fails just those points', async (_, options, failed) => {
  expect(await pointsWith('fail', options)).toEqual(failed)
})

test('what a bridge does not offer is skipped', async () => {
  expect(await pointsWith('skip', { capabilities: ['capture'] })).toEqual(
    expect.arrayContaining(['restore-failed', 'play', 'describe']),
  )
})

test('with no bridge it says what an announcement needs', async () => {
  await expect(testBridge()).rejects.toMatchObject({
    code: 'no-game',
    message: expect.stringContaining('<pid>.json'),
  })
})
