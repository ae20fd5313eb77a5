import { approveHost } from '#services/sources/access/host-approval'
import { withGame } from '#services/sources/games/choose-game'
import { listGames, listGamesUnasked } from '#services/sources/games/find-games'
import { UnrealGame } from '#services/sources/games/unreal-game'
import { sourceSchema, type SourceOf } from '#shared/formats/project/sources'
import { projectSchema } from '#shared/formats/project/settings'
import { startRemoteControl, type RemoteControlOptions } from '#test/support/fake-remote-control'
import { startHttpServer } from '#test/support/http-server'
import { describe, expect, onTestFinished, test, vi } from 'vitest'

const SAVE = '{\r\n\t"name": "Zoë 剣士",\r\n\t"seed": 9007199254740993\r\n}'

async function unreal(options: RemoteControlOptions = {}, source: object = {}) {
  const server = await startRemoteControl({ save: SAVE, ...options })
  const sources = { editor: { type: 'unreal', port: server.port, ...source } }
  const settings = projectSchema.parse({ formatVersion: 1, name: 'Eternal', sources })
  return {
    server,
    settings,
    capture: () => withGame(settings, { source: 'editor' }, ({ live, player }) => live.capture(player)),
    play: (save: string) =>
      withGame(settings, {}, ({ live, player }) => live.play({ name: 'Mage', save, stamp: 'abc', player })),
  }
}

test('captures the save as exact text', async () => {
  const { capture, server } = await unreal()
  expect((await capture()).save).toBe(SAVE)
  expect(JSON.parse(server.requests.at(-1)!.body)).toEqual({
    objectPath: '/Script/PresetStudio.Default__PresetStudioLibrary',
    functionName: 'Capture',
    parameters: { Player: 0 },
    generateTransaction: false,
  })
})

test('is listed among the running games while it answers', async () => {
  const { settings, server } = await unreal()
  expect(await listGames(settings)).toMatchObject([
    { source: 'editor', build: '5.8-dev', players: [{ index: 0, name: 'Zoë' }] },
  ])
  server.stop()
  await expect.poll(() => listGames(settings), { timeout: 60_000 }).toEqual([])
})

test("a status function of the project's choosing is not called until the user asks", async () => {
  expect(await listGamesUnasked((await unreal()).settings)).toHaveLength(1)
  const { settings, server } = await unreal({}, { functions: { status: 'QuitGame' } })
  expect(await listGamesUnasked(settings)).toEqual([])
  expect(server.requests).toEqual([])
})

test('play returns only once the deferred restore has happened', async () => {
  const { play, capture } = await unreal()
  await play('{"level":2}')
  expect(await capture()).toMatchObject({ save: '{"level":2}', stamp: 'abc' })
})

test('play reports a restore that failed on the next tick', async () => {
  const { play } = await unreal({ restoreError: 'Unknown enum value' })
  await expect(play('{}')).rejects.toMatchObject({
    code: 'restore-failed',
    message: expect.stringContaining('Unknown enum value'),
  })
})

test('retries while the engine is busy', async () => {
  const { capture } = await unreal({ busyCalls: 1 })
  expect((await capture()).save).toBe(SAVE)
})

test.each<[string, RemoteControlOptions, object, string]>([
  ['the routes are missing', { routesMissing: true }, {}, 'Enable the Remote Control API plugin'],
  [
    'the function is not on the allow-list, in a body that is not JSON',
    { allowListed: false },
    {},
    '+CustomAllowedRemoteFunctionCalls=(ClassPath="/Script/PresetStudio.PresetStudioLibrary")',
  ],
  [
    'the object path is wrong',
    {},
    { objectPath: '/Script/Game.Default__Nope' },
    'correct the source\'s "objectPath"',
  ],
  ['a function name is wrong', {}, { functions: { capture: 'Grab' } }, 'has no function Grab'],
  ['the function is not callable', { refusal: 'Function is unavailable remotely' }, {}, 'BlueprintCallable'],
  ['the object is blocked', { refusal: 'Object cannot be accessed remotely' }, {}, 'Remote Control blocks'],
  [
    'console commands are off',
    { refusal: 'Executing console commands remotely is not enabled' },
    {},
    'console command',
  ],
  ['the parameters differ', { refusal: 'Parameters are improperly formatted' }, {}, 'Give it the signature'],
  ['the engine stays busy', { busyCalls: Infinity }, {}, 'Try again in a moment'],
  [
    'the error is unknown and not JSON',
    { refusal: 'Bad "thing" \\ here' },
    {},
    'status 400: Bad "thing" \\ here',
  ],
  ['a passphrase is wanted', { passphrase: 'secret' }, {}, '"passphraseEnv"'],
  [
    'its variable is not set',
    { passphrase: 'secret' },
    { passphraseEnv: 'UNSET_PASSPHRASE' },
    'UNSET_PASSPHRASE is not set',
  ],
  ['no character is in play', { capture: { ReturnValue: -32001, Error: 'No world' } }, {}, 'not ready'],
  [
    'the function returns something else',
    { capture: { ReturnValue: '{}' } },
    {},
    'Capture gave no ReturnValue',
  ],
])('gives the remedy when %s', async (_, options, source, remedy) => {
  const { capture } = await unreal(options, source)
  await expect(capture()).rejects.toThrow(remedy)
})

test('gives the remedy when nothing listens', async () => {
  const { capture, server } = await unreal()
  server.stop()
  await expect(capture()).rejects.toMatchObject({
    code: 'no-game',
    message: expect.stringContaining('-RCWebControlEnable'),
  })
})

async function gameThatAnswers(answer: Parameters<typeof startHttpServer>[0]) {
  const { port } = await startHttpServer(answer)
  return new UnrealGame(sourceSchema.parse({ type: 'unreal', port }) as SourceOf<'unreal'>)
}

test('refuses a save with invalid bytes, and does not replace them', async () => {
  const reply = Buffer.from(JSON.stringify({ ReturnValue: 0, Save: SAVE }), 'latin1')
  const game = await gameThatAnswers((_, response) => response.end(reply))
  await expect(game.capture(0)).rejects.toThrow('the answer to Capture is not valid UTF-8')
})

test("names the editor's background setting when a call times out", async () => {
  vi.stubEnv('PRESET_STUDIO_TIMEOUT', '0.05')
  onTestFinished(() => void vi.unstubAllEnvs())
  const game = await gameThatAnswers(() => {})
  await expect(game.play({ name: 'Mage', save: SAVE, stamp: 'abc', player: 0 })).rejects.toThrow(
    /did not answer within .*"Use Less CPU when in Background"/,
  )
})

describe('the passphrase', () => {
  async function withPassphrase(value: string) {
    vi.stubEnv('TEST_PASSPHRASE', value)
    onTestFinished(() => void vi.unstubAllEnvs())
    const game = await unreal({ passphrase: 'open sesame' }, { passphraseEnv: 'TEST_PASSPHRASE' })
    return {
      ...game,
      approve: () => approveHost({ origin: game.server.origin, credential: 'TEST_PASSPHRASE' }),
    }
  }

  test('is sent as its MD5, and only once the user has approved', async () => {
    const { capture, server, approve } = await withPassphrase('open sesame')
    await expect(capture()).rejects.toMatchObject({ code: 'host-not-approved' })
    expect(server.requests).toEqual([])
    approve()
    expect((await capture()).save).toBe(SAVE)
  })

  test('is blamed by its variable when it is wrong', async () => {
    const { capture, approve } = await withPassphrase('wrong')
    approve()
    await expect(capture()).rejects.toThrow('rejected the passphrase in TEST_PASSPHRASE')
  })
})
