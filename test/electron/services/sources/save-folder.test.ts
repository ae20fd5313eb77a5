import { PNG } from '#test/support/images'
import { listSources } from '#services/sources/list-sources'
import { SaveFolder } from '#services/sources/save-folder'
import { formatPlayTime } from '#shared/operations/sources/folder-save'
import { sampleProject } from '#test/support/project'
import { utimesSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'

function withFolder(source = {}) {
  const project = sampleProject()
  project.edit('preset-project.json', (settings) => {
    settings.sources = { saves: { type: 'folder', path: 'Saved', ...source } }
  })
  const character = (fields = {}) => ({ ...project.json('library/Fresh_Start/payload.json'), ...fields })
  function save(file: string, content: unknown, hoursAgo: number) {
    const time = new Date(Date.now() - hoursAgo * 3_600_000)
    utimesSync(project.write(`Saved/${file}`, content), time, time)
  }
  return { project, character, save, folder: async () => new SaveFolder(await project.open(), 'saves') }
}

test("lists this game's saves newest first, as a load menu would", async () => {
  const { project, character, save, folder } = withFolder()
  const node = project.json('catalog.json').tables.nodes[2]
  const fields = { characterName: 'Zoë', playTimeSeconds: 3909, worldMapProgress: { currentNodeId: node.id } }
  save('a.json', character({ characterName: 'Old' }), 5)
  save('b.json', Buffer.from(`\ufeff${JSON.stringify(character(fields))}`, 'utf16le'), 2)
  save('b.png', PNG, 2)
  save('options.json', { volume: 1 }, 1)
  save('c.json', '{"items": [', 9)
  expect((await (await folder()).list()).saves).toMatchObject([
    { file: 'b.json', name: 'Zoë', playTimeSeconds: 3909, location: node.name, hasThumbnail: true },
    { file: 'a.json', name: 'Old', hasThumbnail: false },
    { file: 'c.json', problem: expect.stringContaining('cut short') },
  ])
  expect((await project.run('sources', 'saves')).stdout).toMatch(/1 +Zoë .* 1:05:09 /)
})

test('capture takes the newest save with its picture, or one by number or file', async () => {
  const { project, character, save } = withFolder()
  save('a.json', character({ characterName: 'Old' }), 5)
  save('b.json', character({ characterName: 'New' }), 2)
  save('b.png', PNG, 2)
  const captured = async (name: string, ...flags: string[]) => {
    await project.run('capture', name, '--source', 'saves', ...flags)
    return project.json(`library/${name}/payload.json`).characterName
  }
  expect(await captured('One')).toBe('New')
  expect(project.exists('library/One/icon.png')).toBe(true)
  expect(await captured('Two', '--save', '2')).toBe('Old')
  expect(await captured('Three', '--save', 'A.json')).toBe('Old')
  expect(
    (await project.run('capture', 'Four', '--source', 'saves', '--save', '../catalog.json')).status,
  ).toBe(2)
})

test('waits for a half-written save, and sees it once it is whole', async () => {
  // With the clock stopped, the file stays new however slowly this test runs.
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const { character, save, folder } = withFolder()
  const text = JSON.stringify(character({ characterName: 'Whole' }))
  save('a.json', text.slice(0, 50), 0)
  const saves = await folder()
  const opening = saves.open()
  expect((await saves.list()).saves).toMatchObject([{ writing: true }])
  await saves.list()
  save('a.json', text, 0)
  expect((await opening).text).toBe(text)
  expect((await saves.list()).saves).toMatchObject([{ name: 'Whole' }])
})

test('a broken newest save is refused without its name, and no older one stands in', async () => {
  const { project, character, save } = withFolder()
  save('old.json', character(), 5)
  save('5F1C2A9E47D34B6E.json', '{"items": [', 1)
  const { status, stderr } = await project.run('capture', 'Mage', '--source', 'saves')
  expect(status).toBe(1)
  expect(stderr).not.toContain('5F1C2A9E')
})

test.each([
  [{ thumbnailFile: 'shot.png' }, {}],
  [{ thumbnailPath: '/picture' }, { picture: PNG.toString('base64') }],
  [{ thumbnailPath: '/picture' }, { picture: [...PNG] }],
])('finds saves in slot folders, with the picture of %j', async (source, fields) => {
  const { character, save, folder } = withFolder({ files: '*/save.json', ...source })
  save('Slot1/save.json', character(fields), 1)
  if ('thumbnailFile' in source) save('Slot1/shot.png', PNG, 1)
  expect([...(await (await folder()).open()).thumbnail!.bytes]).toEqual([...PNG])
})

test('the path may name an environment variable, and a missing folder says where it looked', async () => {
  const { project, character, save, folder } = withFolder({ path: '${TEST_GAME_HOME}/Saved' })
  save('a.json', character(), 1)
  await expect((await folder()).list()).rejects.toThrow('${TEST_GAME_HOME}')
  vi.stubEnv('TEST_GAME_HOME', project.root)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect((await (await folder()).list()).saves).toHaveLength(1)
})

test('a folder on a network share needs approval like any host', async () => {
  const { game } = await withFolder({ path: '\\\\Builds\\saves' }).project.open()
  expect(listSources(game.settings)).toMatchObject([{ needsApproval: { origin: 'file://builds' } }])
})

test.each([
  [3909, '1:05:09'],
  [309.9, '5:09'],
  [360_000, '100:00:00'],
])('%d seconds of play read as %s', (seconds, words) => {
  expect(formatPlayTime(seconds)).toBe(words)
})
