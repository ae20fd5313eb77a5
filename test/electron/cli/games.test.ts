import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { CLI, runCli } from '#test/support/cli'
import { startFakeBridge } from '#test/support/fake-bridge'
import { minimalProject } from '#test/support/project'
import { startSampleGame } from '#test/support/sample-game'
import { scratchFolder } from '#test/support/scratch'

const outsideProject = (...args: string[]) => runCli(args, { cwd: scratchFolder() })

test('games needs no project, and finding none is no failure', async () => {
  const result = await outsideProject('games', '--json')
  expect([result.status, result.json]).toEqual([0, { games: [] }])
})

test("games lists build and players but no token, and marks another project's game", async () => {
  const game = await startSampleGame('--players', '2', '--build', '1.4.2')
  const { json, stdout } = await minimalProject().run('games', '--json')
  expect(json.games).toMatchObject([
    { pid: game.pid, game: 'Eternal', build: '1.4.2', players: [{ index: 0 }, { index: 1 }], foreign: true },
  ])
  expect(stdout).not.toContain(game.token)
})

test('games says why a game cannot be used', async () => {
  await startFakeBridge({ protocol: 2 })
  expect((await outsideProject('games')).stdout).toContain('The game speaks bridge protocol 2')
})

test('games --test passes on the sample game', async () => {
  await startSampleGame()
  const { status, json } = await outsideProject('games', '--test', '--json')
  expect(json.points.filter((point: { status: string }) => point.status === 'fail')).toEqual([])
  expect(json.points).toContainEqual(expect.objectContaining({ id: 'play', status: 'pass' }))
  expect(status).toBe(0)
})

test('games --test fails on a bridge that skips the token', async () => {
  await startFakeBridge({ skipsToken: true })
  const { status, stdout } = await outsideProject('games', '--test')
  expect(stdout).toContain('FAIL  A wrong token gets -32003')
  expect(status).toBe(1)
})

const hasPython = spawnSync('python3', ['--version']).status === 0

test.skipIf(!hasPython)('games --test passes on the bridge that the protocol page gives', async () => {
  const page = readFileSync(new URL('../../../docs/reference/bridge.md', import.meta.url), 'utf8')
  const bridge = spawn('python3', ['-c', /```python\r?\n(.*?)```/s.exec(page)![1]!], { stdio: 'ignore' })
  onTestFinished(() => void bridge.kill('SIGKILL'))
  await expect
    .poll(async () => (await outsideProject('games', '--json')).json.games, { timeout: 60_000 })
    .toHaveLength(1)
  expect((await outsideProject('games', '--test')).stdout).toContain(' 0 failed')
})

test('sample-game passes its flags on, needs no stdin, and cannot outlive its command', async () => {
  const command = spawn(process.execPath, [CLI, 'sample-game', '--build', 'from-flag', '--json'], {
    cwd: scratchFolder(),
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  onTestFinished(() => void command.kill('SIGKILL'))
  await once(command.stdout, 'data')
  expect((await outsideProject('games', '--json')).json.games).toMatchObject([{ build: 'from-flag' }])
  command.kill('SIGKILL')
  await once(command, 'close')
  expect((await outsideProject('games', '--json')).json.games).toEqual([])
})
