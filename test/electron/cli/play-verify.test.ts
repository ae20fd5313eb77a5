import { readVerdict } from '#services/capture/play/verdicts'
import { startFakeBridge } from '#test/support/fake-bridge'
import { startRemoteControl } from '#test/support/fake-remote-control'
import { filesIn, sampleProject } from '#test/support/project'
import { startSampleGame } from '#test/support/sample-game'
import { describe, expect, test } from 'vitest'

const KNIGHT = 'library/Ashen_Knight/payload.json'
const ACCOUNT = '5F1C2A9E47D34B6E8A10C3D7E9B24F68'

/** A game that alters the parsed save when it loads it. */
function startAlteringGame(alter: (save: ReturnType<typeof JSON.parse>) => unknown) {
  return startFakeBridge({
    restore(text) {
      const save = JSON.parse(text)
      alter(save)
      return JSON.stringify(save)
    },
  })
}

describe('play', () => {
  test("sends a Hidden preset's exact text, with the start node's id", async () => {
    const project = sampleProject()
    const node = project.json('catalog.json').tables.nodes[3]
    const { requests } = await startFakeBridge()
    expect((await project.run('play', 'preset_qa_full_bag', '--start-node', node.name)).status).toBe(0)
    expect(requests.at(-1)!.params).toMatchObject({
      name: 'QA_Full_Bag',
      save: project.read('library/QA_Full_Bag/payload.json'),
      startNode: node.id,
      player: 0,
    })
  })

  test('puts the character in the sample game, and changes no preset', async () => {
    const project = sampleProject()
    const library = filesIn(project.path('library'))
    const node = project.json('catalog.json').tables.nodes[3].id
    await startSampleGame()
    await project.run('play', 'Knight', '--start-node', node)
    expect(filesIn(project.path('library'))).toEqual(library)
    await project.run('capture', 'Copy')
    expect(project.json('library/Copy/payload.json')).toMatchObject({
      characterName: project.json(KNIGHT).characterName,
      worldMapProgress: { currentNodeId: node },
    })
  })

  test('refuses an unknown start node, and reports a failed restore', async () => {
    const project = sampleProject()
    await startFakeBridge({ methods: { play: ({ fail }) => fail(-32004, 'No such item') } })
    expect((await project.run('play', 'Knight', '--start-node', 'Atlantis')).status).toBe(2)
    expect(await project.run('play', 'Knight')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No such item'),
    })
  })
})

describe('verify', () => {
  test('the whole sample library survives the sample game, with progress on stderr', async () => {
    await startSampleGame()
    const { status, json, stderr } = await sampleProject().run('verify', '--json')
    expect(json.presets.filter((preset: { status: string }) => preset.status !== 'passed')).toEqual([])
    expect(stderr).toContain(`[1/${json.presets.length}] Ashen_Knight passed`)
    expect(status).toBe(0)
  })

  test('a game that drops a state module turns it red and names the item, in JUnit too', async () => {
    const project = sampleProject()
    await startSampleGame('--drop-module', 'Remnant')
    expect(await project.run('verify', 'Knight')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/Emberfall.*Remnant/),
    })
    const junit = await project.run('verify', 'Knight', 'Fresh_Start', '--format', 'junit')
    expect(junit.stdout).toContain('tests="2" failures="1"')
    expect(junit.stdout).toMatch(/<failure [^>]*Emberfall/)
    expect(junit.status).toBe(1)
  })

  test('identity, the clock, float32, case, order and added defaults raise no alarm', async () => {
    const project = sampleProject()
    project.edit(KNIGHT, (save) => {
      save.items[0].modifiers.prefixes[0].value = 0.1
      save.notes = `Bound to ${save.accountId}`
    })
    await startAlteringGame((save) => {
      Object.assign(save, {
        accountId: ACCOUNT,
        saveTimestamp: '2026.08.06-14.05.09',
        playTimeSeconds: 1,
        addedLater: 0,
      })
      save.notes = `Bound to ${ACCOUNT}`
      save.items[0].modifiers.prefixes[0].value = Math.fround(0.1)
      save.items[0].itemId = save.items[0].itemId.toUpperCase()
      save.items.reverse()
    })
    expect((await project.run('verify', 'Knight', '--json')).json.presets).toMatchObject([
      { status: 'passed', differences: [] },
    ])
  })

  test("an old fixture is held to the project's migrations", async () => {
    const project = sampleProject()
    project.edit(KNIGHT, (save) => {
      Object.assign(save, { saveVersion: 2, currentNodeId: save.worldMapProgress.currentNodeId })
      delete save.worldMapProgress.currentNodeId
    })
    await startAlteringGame((save) => {
      save.worldMapProgress.currentNodeId = save.currentNodeId
      Object.assign(save, { saveVersion: 3, currentNodeId: undefined })
    })
    expect((await project.run('verify', 'Knight')).stdout).toContain('Ashen_Knight: passed')
  })

  test('a difference never shows the identity that the game put back', async () => {
    await startAlteringGame((save) =>
      Object.assign(save, { accountId: ACCOUNT, characterName: `Guest ${ACCOUNT}` }),
    )
    const { status, stdout } = await sampleProject().run('verify', 'Fresh_Start', '--json')
    expect(status).toBe(1)
    expect(stdout).toContain('Guest')
    expect(stdout).not.toContain(ACCOUNT.slice(0, 8))
  })

  test('a fixture can expect a difference, and fails once that is gone', async () => {
    const project = sampleProject()
    const faulty = await startSampleGame('--drop-module', 'Remnant')
    expect((await project.run('verify', 'Knight', '--expect', '--json')).json).toMatchObject({
      passed: true,
      written: ['library/Ashen_Knight/preset.json'],
    })
    await faulty.stop()
    await startSampleGame()
    expect(await project.run('verify', 'Knight')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Expected, but did not happen'),
    })
  })

  test('a refusal to load fails only that preset, unless its card expects it', async () => {
    const project = sampleProject()
    project.edit(
      'library/Rime_Witch/preset.json',
      (card) => (card.expectedDifferences = [{ kind: 'rejected' }]),
    )
    project.write('library/Fen_Stalker/payload.json', '{')
    await startFakeBridge({ methods: { play: ({ fail }) => fail(-32004, 'Bad enum') } })
    const { json } = await project.run('verify', 'Fen_Stalker', 'Knight', 'Rime_Witch', '--json')
    expect(json.presets).toMatchObject([
      { status: 'failed', error: { code: 'unreadable' } },
      { status: 'failed', differences: [{ kind: 'rejected', message: expect.stringContaining('Bad enum') }] },
      { status: 'passed' },
    ])
  })

  test('a crash keeps the results so far, fails the preset in play and skips the rest', async () => {
    let plays = 0
    const game = await startFakeBridge({ restore: (save) => (++plays === 2 && game.crash(), save) })
    const { status, json } = await sampleProject().run(
      'verify',
      'Knight',
      'Rime_Witch',
      'Fen_Stalker',
      '--json',
    )
    expect(json.presets).toMatchObject([
      { status: 'passed' },
      { status: 'failed', error: { code: 'game-unreachable' } },
      { status: 'skipped' },
    ])
    expect(status).toBe(1)
  })

  test('a preset that crashes the game loses its good verdict, and one that passed can be recaptured', async () => {
    let crashes = false
    const game = await startFakeBridge({ restore: (save) => (crashes && game.crash(), save) })
    const project = sampleProject()
    await project.run('verify', 'Knight')
    expect((await project.run('capture', 'Knight', '--dry-run', '--json')).json.base).toBe('played')
    crashes = true
    expect((await project.run('verify', 'Knight')).status).toBe(2)
    expect(readVerdict(await project.open(), 'Ashen_Knight')).toHaveProperty('failedOn')
  })

  test.each(['crashes', 'is refused by'])(
    'a play that %s the game takes back a good verdict',
    async (how) => {
      let fails = false
      const game = await startFakeBridge({
        restore(save) {
          if (fails && how !== 'crashes') throw new Error('No such item')
          return (fails && game.crash(), save)
        },
      })
      const project = sampleProject()
      await project.run('verify', 'Knight')
      fails = true
      expect((await project.run('play', 'Knight')).status).not.toBe(0)
      expect(readVerdict(await project.open(), 'Ashen_Knight')).toEqual({ passedOn: '1.0', failedOn: '1.0' })
    },
  )

  test("a build's name keeps its hash, and loses whoever made it", async () => {
    await startSampleGame('--build', '9f3c2a1b8d4e4f60a1b2 by ada@example.com C:\\Users\\ada\\game')
    const project = sampleProject()
    await project.run('capture', 'Hero')
    const said = (await project.run('history', 'Hero')).stdout
    expect(said).toContain('9f3c2a1b8d4e4f60a1b2 by … C:\\Users\\…\\game')
  })

  test('with no game it exits 2, and --wait covers one that is still starting', async () => {
    const project = sampleProject()
    expect((await project.run('verify')).status).toBe(2)
    const waiting = project.run('verify', '--wait', 'Knight')
    await startSampleGame('--start-delay', '1500')
    expect((await waiting).status).toBe(0)
  })

  test('the last passing build is kept through a failure, and cleared when the payload changes', async () => {
    const project = sampleProject()
    const verdict = async () => readVerdict(await project.open(), 'Ashen_Knight')
    for (const flags of [
      ['--build', '1.0'],
      ['--build', '1.1', '--drop-module', 'Remnant'],
    ]) {
      const game = await startSampleGame(...flags)
      await project.run('verify', 'Knight')
      await game.stop()
    }
    expect(await verdict()).toEqual({ passedOn: '1.0', failedOn: '1.1' })
    project.edit(KNIGHT, (save) => save.craftingResource++)
    expect(await verdict()).toBeUndefined()
  })
})

test('capture, play and verify work over Unreal Remote Control', async () => {
  const project = sampleProject()
  const { port } = await startRemoteControl({ save: project.read(KNIGHT) })
  project.edit('preset-project.json', (settings) => (settings.sources = { editor: { type: 'unreal', port } }))
  expect((await project.run('capture', 'From_Unreal', '--source', 'editor')).status).toBe(0)
  expect((await project.run('play', 'Rime_Witch')).stdout).toBe(
    'Playing Rime_Witch in ProjectEternal 5.8-dev.\n',
  )
  expect((await project.run('verify', 'From_Unreal', '--source', 'editor')).stdout).toContain(
    'From_Unreal: passed on 5.8-dev',
  )
})
