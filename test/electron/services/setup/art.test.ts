import { checkProject } from '#services/check/check'
import { artHandlers } from '#services/editor/api/art'
import { Session } from '#services/editor/session'
import { setUpSheet } from '#services/setup/sheet'
import { filesIn, minimalProject, TestProject } from '#test/support/project'
import { chmodSync, symlinkSync } from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'

function projectWith(items, settings = {}) {
  const project = minimalProject(settings)
  project.write('catalog.json', { formatVersion: 1, tables: { items, quests: [{ id: 'Intro' }] } })
  return project
}

function folderOf(...files) {
  const folder = new TestProject()
  for (const file of files) folder.write(file, `picture of ${file}`)
  return folder
}

async function editorOn(project) {
  const session = new Session()
  const handlers = artHandlers(session)
  onTestFinished(() => session.close())
  await session.open(project.root)
  return { session, ...handlers }
}

async function bringIn(project, art, dryRun = false) {
  if (!project.exists('library/Hero')) project.addPreset('Hero', {})
  return setUpSheet(await project.open(), { art, dryRun })
}

test('a folder from outside is copied in, and a second time only what changed', async () => {
  const project = projectWith([{ id: 'axe' }, { id: 'rope' }, { id: 'lamp' }])
  project.write('Art/concept.png', 'not ours')
  const source = folderOf('T_Axe.png', 'tools/rope.webp', 'notes.txt')

  expect((await bringIn(project, source.root, true)).art).toBe(
    '2 images, matched to 2 of 3 entries. Without an image: lamp.',
  )
  expect(project.exists('art2')).toBe(false)

  await bringIn(project, source.root)
  expect(project.json('preset-project.json').art).toEqual({ folder: 'art2' })
  expect(Object.keys(filesIn(project.path('art2'))).sort()).toEqual(['T_Axe.png', 'tools/rope.webp'])

  // As Perforce leaves it: writing this one again would be refused.
  chmodSync(project.path('art2/tools/rope.webp'), 0o444)
  source.write('T_Axe.png', 'repainted')
  await bringIn(project, source.root)
  expect(project.read('art2/T_Axe.png')).toBe('repainted')
})

test('a folder inside is used where it is, and the column that names its files is found', async () => {
  const project = projectWith([
    { id: 'hax', rarity: 'rare', invfile: 'invhax' },
    { id: 'rin', rarity: 'rare', invfile: 'invrin' },
  ])
  for (const name of ['invhax', 'invrin', 'rare']) project.write(`ui/icons/${name}.png`, name)
  expect((await bringIn(project, project.path('ui/icons'))).art).toContain('2 of 2')
  expect(project.json('preset-project.json').art).toEqual({ folder: 'ui/icons', column: 'invfile' })
})

test('without a catalog, the ids in the presets are matched', async () => {
  const project = minimalProject({ collections: { bag: { path: '/bag', label: 'kind' } } })
  project.addPreset('Hero', { bag: [{ kind: 'axe' }, { kind: 'axe' }, { kind: 'rope' }] })
  expect((await bringIn(project, folderOf('AXE.jpg').root)).art).toContain(
    '1 of 2 entries. Without an image: rope.',
  )
})

test('a folder that is missing or has no images is refused', async () => {
  const { root } = folderOf('T_Axe.uasset')
  await expect(bringIn(minimalProject(), root)).rejects.toThrow('holds no PNG, JPEG or WebP')
  await expect(bringIn(minimalProject(), `${root}/gone`)).rejects.toThrow('There is no folder')
})

test('the editor reads nothing but images of the art folder', async () => {
  const outside = folderOf('other.png')
  const project = projectWith([], { art: { folder: 'art' } })
  project.write('art/axe.png', 'axe')
  project.write('art/notes.txt', 'notes')
  symlinkSync(outside.root, project.path('art/linked'), 'junction')
  const editor = await editorOn(project)

  expect(editor.listArt()).toEqual(['axe.png'])
  const files = ['axe.png', 'notes.txt', 'linked/other.png', outside.path('other.png'), '../catalog.json']
  expect(editor.readArt({ files, isPreview: false })).toEqual([btoa('axe'), null, null, null, null])
  expect(editor.readArt({ files: [outside.path('other.png')], isPreview: true })).toEqual([null])

  for (const folder of ['art/linked', outside.root]) {
    project.edit('preset-project.json', (settings) => (settings.art = { folder }))
    await editor.session.open(project.root)
    expect((await checkProject(editor.session.project)).findings).toMatchObject([{ code: 'missing-art' }])
    expect(() => editor.listArt()).toThrow('outside the project')
    expect(() => editor.readArt({ files: ['other.png'], isPreview: false })).toThrow('outside the project')
  }
})

test('the editor hears of an image that is added', async () => {
  const project = projectWith([], { art: { folder: 'art' } })
  project.write('art/tools/axe.png', 'axe')
  const editor = await editorOn(project)
  const events: string[] = []
  editor.session.listen(({ name }) => events.push(name))
  editor.listArt()
  project.write('art/tools/rope.png', 'rope')
  await vi.waitFor(() => expect(events).toContain('artChanged'), { timeout: 60_000 })
})
