import { chmodSync, rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import {
  carry,
  changed,
  itemOf,
  KNIGHT,
  loseEverything,
  loseRemnant,
  set,
  wear,
  type Action,
} from '#test/support/characters'
import { startFakeBridge } from '#test/support/fake-bridge'
import { filesIn, sampleProject, TestProject } from '#test/support/project'
import { startSampleGame } from '#test/support/sample-game'

const ACCOUNT = '7C0FFEE15A174B2C9D3E4F5061728394'
const PAYLOAD = 'library/Ashen_Knight/payload.json'
const CAPTURE = 'library/Ashen_Knight/capture.json'

const potions = carry('Potion_Mana', 1, 5, 5)
const newHelm = wear('Slot.Head', 'Crown_Rime', 2)

/** The knight's save as the game writes it, outside the project. */
const saveFile = (...actions: Action[]) =>
  new TestProject().write(
    'save.json',
    changed(KNIGHT, set({ accountId: ACCOUNT, saveTimestamp: '2026.08.06-14.05.09' }), ...actions),
  )

function editedProject(...edits: Action[]) {
  const project = sampleProject()
  project.write(CAPTURE, KNIGHT)
  project.write(PAYLOAD, changed(KNIGHT, ...edits))
  return project
}

const recapture = (project: TestProject, file: string, ...flags: string[]) =>
  project.run('capture', 'ashen_knight', '--from', file, '--json', ...flags)

async function expectRefusal(project: TestProject, code: string, file: string, ...flags: string[]) {
  const before = filesIn(project.path('library'))
  const result = await recapture(project, file, ...flags)
  expect([result.status, result.json.error.code]).toEqual([1, code])
  expect(filesIn(project.path('library'))).toEqual(before)
  return result
}

describe('a new preset', () => {
  it('starts as DevOnly, stripped, with its capture as the base', async () => {
    const project = sampleProject()
    const { status, json, stdout } = await project.run(
      'capture',
      'Demo_Knight',
      '--from',
      saveFile(),
      '--json',
    )
    expect([status, json.created, json.written.length]).toEqual([0, true, 3])
    expect(project.json('library/Demo_Knight/preset.json')).toEqual({
      formatVersion: 1,
      displayName: 'Demo Knight',
      availability: 'DevOnly',
      classTag: 'Class.Warrior',
    })
    expect(project.read('library/Demo_Knight/payload.json')).toBe(changed(KNIGHT))
    expect(project.read('library/Demo_Knight/capture.json')).toBe(changed(KNIGHT))
    expect(stdout + JSON.stringify(filesIn(project.root))).not.toContain(ACCOUNT)
  })

  it('is written even with errors, which give exit status 1', async () => {
    const project = sampleProject()
    const { status, stdout } = await project.run('capture', 'Broken', '--from', saveFile(loseRemnant))
    expect([status, project.exists('library/Broken/payload.json')]).toEqual([1, true])
    expect(stdout).toContain('[empty-state-module]')
  })

  it('remembers its optional strip rules', async () => {
    const project = sampleProject()
    await project.run('capture', 'Anon', '--from', saveFile(), '--strip', 'character-name')
    await project.run(
      'capture',
      'Anon',
      '--from',
      saveFile(set({ characterName: 'xX_dev_Xx' })),
      '--strip',
      'play-time',
    )
    expect(project.json('library/Anon/preset.json').strip).toEqual(['character-name', 'play-time'])
    expect(project.json('library/Anon/payload.json')).toMatchObject({ characterName: '', playTimeSeconds: 0 })
  })

  it('needs a valid name', async () => {
    const { status, json } = await sampleProject().run('capture', '../up', '--from', saveFile(), '--json')
    expect([status, json.error.code]).toEqual([2, 'invalid-name'])
  })
})

describe('a recapture', () => {
  it('keeps the card and hand-added potions, takes the new helm, and keeps them the next time too', async () => {
    const project = editedProject(potions)
    const { status, json } = await recapture(project, saveFile(newHelm))
    expect([status, json.written]).toEqual([0, [PAYLOAD, CAPTURE]])
    await recapture(project, saveFile(newHelm, set({ craftingResource: 1 })))
    const payload = project.json(PAYLOAD)
    expect([itemOf(payload, 'Potion_Mana').stackCount, payload.craftingResource]).toEqual([5, 1])
    expect(itemOf(payload, 'Crown_Rime')).toBeDefined()
    expect(project.read(PAYLOAD)).toContain('9007199254740993')
  })

  it('writes nothing when nothing changed, or on a dry run', async () => {
    const project = editedProject(potions)
    project.write(CAPTURE, changed(KNIGHT).replaceAll('\n', '\r\n'))
    const before = filesIn(project.path('library'))
    expect((await recapture(project, saveFile())).json.written).toEqual([])
    expect((await recapture(project, saveFile(newHelm), '--dry-run')).json.changes).toHaveLength(3)
    expect(filesIn(project.path('library'))).toEqual(before)
  })

  it('drops edits with --replace', async () => {
    const project = editedProject(potions)
    await recapture(project, saveFile(newHelm), '--replace')
    expect(project.read(PAYLOAD)).toBe(changed(KNIGHT, newHelm))
  })

  it.each([
    ['game', 2],
    ['edits', 1],
  ])('refuses a conflict until --prefer %s', async (side, amount) => {
    const project = editedProject(set({ craftingResource: 1 }))
    const file = saveFile(set({ craftingResource: 2 }), newHelm)
    const { json } = await expectRefusal(project, 'conflict', file)
    expect(json.conflicts).toMatchObject([{ edits: [{ after: '1' }], game: [{ after: '2' }] }])
    expect((await recapture(project, file, '--prefer', side)).status).toBe(0)
    expect(project.json(PAYLOAD).craftingResource).toBe(amount)
    expect(itemOf(project.json(PAYLOAD), 'Crown_Rime')).toBeDefined()
  })

  it('says so when there is no base', async () => {
    const project = editedProject(potions)
    rmSync(project.path(CAPTURE))
    const { json, stderr } = await expectRefusal(project, 'conflict', saveFile(newHelm))
    expect([json.base, json.conflicts.length]).toEqual(['none', 2])
    expect(stderr).toContain('no base')
  })

  it('warns of the loss when a game answers before it has loaded', async () => {
    const project = editedProject()
    const file = saveFile(loseEverything)
    expect((await expectRefusal(project, 'heavy-loss', file)).json.losses).toContain('Items: 30 of 30 gone')
    await expectRefusal(project, 'heavy-loss', file, '--replace')
    await expectRefusal(project, 'heavy-loss', new TestProject().write('early.json', '{"Items":[]}'))
    await recapture(project, file, '--yes')
    expect(project.json(PAYLOAD).items).toEqual([])
  })

  it.each([
    ['{"Items":[]}', 'heavy-loss'],
    [changed(KNIGHT, set({ saveVersion: 99 })), 'unsupported-version'],
  ])('keeps every item when a running game gives answer %#', async (save, code) => {
    const project = editedProject()
    await startFakeBridge({ save })
    expect((await project.run('capture', 'Ashen_Knight', '--json')).json.error.code).toBe(code)
    expect(project.json(PAYLOAD).items).toHaveLength(30)
  })

  it('asks before it empties a state module', () =>
    expectRefusal(editedProject(), 'heavy-loss', saveFile(loseRemnant)))

  it('refuses a newer save version', () =>
    expectRefusal(editedProject(), 'unsupported-version', saveFile(set({ saveVersion: 4 })), '--yes'))

  it('refuses a locked preset', async () => {
    const project = editedProject()
    await project.run('set', 'Ashen_Knight', '--lock')
    await expectRefusal(project, 'locked', saveFile(newHelm), '--replace', '--yes')
  })

  it.each([PAYLOAD, CAPTURE])('never overwrites a damaged %s', async (file) => {
    const project = editedProject()
    project.write(file, '<<<<<<< HEAD\n')
    expect((await expectRefusal(project, 'unreadable', saveFile(), '--replace')).json.error.file).toBe(file)
  })

  it('writes neither file if one is read-only', async () => {
    const project = editedProject()
    chmodSync(project.path(CAPTURE), 0o444)
    await expectRefusal(project, 'read-only', saveFile(newHelm))
  })
})

it('follows the sample game through play and a played preset, and keeps a hand edit throughout', async () => {
  const project = sampleProject()
  const game = await startSampleGame('--seed', '7')
  const file = 'library/Live/payload.json'
  async function playOnAndCapture(base: string) {
    await game.command('step 6')
    const { status, json } = await project.run('capture', 'Live', '--json')
    expect([status, json.base, json.findings]).toEqual([0, base, []])
    expect(json.changes).not.toEqual([])
    expect(itemOf(project.json(file), 'Quest_Clapper')).toBeDefined()
  }

  await project.run('capture', 'Live')
  project.write(file, changed(project.read(file), carry('Quest_Clapper', 1, 59)))
  await playOnAndCapture('last-capture')
  await playOnAndCapture('last-capture')
  await project.run('play', 'Live')
  await playOnAndCapture('played')
  await playOnAndCapture('played')
})
