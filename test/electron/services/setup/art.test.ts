import { checkProject } from '#services/check/check'
import { artHandlers } from '#services/editor/api/art'
import { Session } from '#services/editor/session'
import { importArt } from '#services/setup/art'
import { filesIn, minimalProject, TestProject } from '#test/support/project'
import { symlinkSync } from 'node:fs'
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

test('a folder from outside is copied in, and a second time only what changed', async () => {
  const project = projectWith([{ id: 'axe' }, { id: 'rope' }, { id: 'lamp' }])
  project.write('Art/concept.png', 'not ours')
  const source = folderOf('T_Axe.png', 'tools/rope.webp', 'notes.txt')
  const bringIn = async (dryRun = false) => importArt(await project.open(), { folder: source.root, dryRun })

  expect(await bringIn(true)).toMatchObject({ images: 2, matched: 2, unmatched: ['lamp'], written: [] })
  expect(project.exists('art2')).toBe(false)

  expect((await bringIn()).copied).toBe(2)
  expect(project.json('preset-project.json').art).toEqual({ folder: 'art2' })
  expect(Object.keys(filesIn(project.path('art2'))).sort()).toEqual(['T_Axe.png', 'tools/rope.webp'])

  source.write('T_Axe.png', 'repainted')
  expect(await bringIn()).toMatchObject({ copied: 1, written: [] })
  expect(project.read('art2/T_Axe.png')).toBe('repainted')
})

test('a folder inside is used where it is, and the column that names its files is found', async () => {
  const project = projectWith([
    { id: 'hax', rarity: 'rare', invfile: 'invhax' },
    { id: 'rin', rarity: 'rare', invfile: 'invrin' },
  ])
  for (const name of ['invhax', 'invrin', 'rare']) project.write(`ui/icons/${name}.png`, name)
  const result = await importArt(await project.open(), { folder: project.path('ui/icons') })
  expect(result).toMatchObject({ matched: 2, copied: 0 })
  expect(project.json('preset-project.json').art).toEqual({ folder: 'ui/icons', column: 'invfile' })
})

test('without a catalog, the ids in the presets are matched', async () => {
  const project = minimalProject({ collections: { bag: { path: '/bag', label: 'kind' } } })
  project.addPreset('Hero', { bag: [{ kind: 'axe' }, { kind: 'axe' }, { kind: 'rope' }] })
  const result = await importArt(await project.open(), { folder: folderOf('AXE.jpg').root })
  expect(result).toMatchObject({ matched: 1, unmatched: ['rope'] })
})

test('a folder that is missing or has no images is refused', async () => {
  const project = await minimalProject().open()
  const { root } = folderOf('T_Axe.uasset')
  await expect(importArt(project, { folder: root })).rejects.toThrow('holds no PNG, JPEG or WebP')
  await expect(importArt(project, { folder: `${root}/gone` })).rejects.toThrow('There is no folder')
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
