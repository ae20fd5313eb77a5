import { JPEG } from '#test/support/images'
import { mkdirSync } from 'node:fs'
import { expect, it } from 'vitest'
import { runCli } from '#test/support/cli'
import { filesIn, minimalProject, sampleProject, TestProject } from '#test/support/project'

it('creates a project from a template, and never over another', async () => {
  const folder = new TestProject()
  expect((await folder.run('init', 'demo', '--template', 'eternal')).status).toBe(0)
  mkdirSync(folder.path('demo/deep'))
  expect((await runCli(['check', '--strict'], { cwd: folder.path('demo/deep') })).status).toBe(0)
  expect(folder.read('demo/.preset-studio/.gitignore')).toBe('*\n')
  expect(await folder.run('init', 'demo', '--template', 'eternal', '--json')).toMatchObject({
    status: 1,
    json: { error: { code: 'refused' } },
  })
})

it.each([
  [['frobnicate'], 2, 'usage'],
  [['cook'], 2, 'usage'],
  [['set', 'A', '--availability', 'Secret'], 2, 'usage'],
  [['show', 'Nobody'], 2, 'no-preset'],
  [['list', '--project', 'nowhere'], 2, 'no-project'],
  [['set', 'A', '--icon', 'missing.png'], 2, 'no-file'],
  [['set', 'A', '--icon', 'preset-project.json'], 1, 'unreadable'],
  [['rename', 'A', 'NUL'], 2, 'invalid-name'],
  [['rename', 'A', '../A'], 2, 'invalid-name'],
  [['duplicate', 'A', 'a'], 1, 'name-collision'],
])('%j ends in status %i with the code %s', async (args, status, code) => {
  const project = minimalProject().addPreset('A', {})
  expect(await project.run(...args, '--json')).toMatchObject({
    status,
    json: { error: { code, message: expect.any(String) } },
  })
})

it('lists by the menu of each target', async () => {
  const project = minimalProject()
  for (const availability of ['Available', 'DevOnly', 'Hidden'])
    project.addPreset(availability, {}, { availability })
  const listed = async (...args: string[]) =>
    (await project.run('list', '--json', ...args)).json.presets.map(
      (preset: { listed: boolean }) => preset.listed,
    )
  expect([await listed(), await listed('--target', 'development')]).toEqual([
    [true, false, false],
    [true, true, false],
  ])
})

it('sets a card and its icon, by any spelling of the name', async () => {
  const project = sampleProject()
  const jpeg = project.write('photo.png', JPEG)
  const { json } = await project.run(
    'set',
    'preset_KNIGHT',
    '--display-name',
    '剣士 <b>',
    '--icon',
    jpeg,
    '--add-label',
    'new',
    '--json',
  )
  expect(json.written.sort()).toEqual(
    ['icon.jpg', 'icon.png', 'preset.json'].map((file) => `library/Ashen_Knight/${file}`),
  )
  expect((await project.run('show', 'knight', '--json')).json.card).toMatchObject({
    displayName: '剣士 <b>',
    icon: 'icon.jpg',
    labels: ['demo', 'late game', 'new'],
  })
})

it('renames with an alias and moves the default along', async () => {
  const project = sampleProject()
  await project.run('rename', 'ashen_knight', 'Cinder')
  expect(project.exists('library/Ashen_Knight')).toBe(false)
  expect(project.json('library/Cinder/preset.json').aliases).toEqual(['Knight', 'Ashen_Knight'])
  expect(project.json('preset-project.json').defaultPreset).toBe('Cinder')
  await project.run('rename', 'Cinder', 'CINDER')
  expect((await project.run('show', 'Ashen_Knight', '--json')).json).toMatchObject({
    name: 'CINDER',
    card: { aliases: ['Knight', 'Ashen_Knight'] },
  })
})

it('duplicates, deletes and restores', async () => {
  const project = sampleProject()
  await project.run('duplicate', 'Ashen_Knight', 'Late')
  expect(project.json('library/Late/preset.json')).toMatchObject({
    availability: 'DevOnly',
    displayName: 'Ashen Knight (copy)',
  })
  expect((await project.run('check')).status).toBe(0)
  const before = filesIn(project.path('library'))
  await project.run('delete', 'late')
  expect((await project.run('history', '--json')).json.trash).toMatchObject([{ name: 'Late' }])
  await project.run('restore', 'late')
  expect(filesIn(project.path('library'))).toEqual(before)
})

it('gives a folder that was copied by hand a valid name, without keeping the old one as an alias', async () => {
  const project = minimalProject().addPreset('Mage - Copy', {})
  expect((await project.run('rename', 'Mage - Copy', 'Witch')).stdout).toBe('Renamed Mage - Copy to Witch.\n')
  expect(project.json('library/Witch/preset.json')).not.toHaveProperty('aliases')
})

it('numbers a copy past the aliases of other presets', async () => {
  const project = minimalProject()
    .addPreset('Mage', {})
    .addPreset('Witch', {}, { aliases: ['Mage_2'] })
  expect((await project.run('duplicate', 'Mage', '--json')).json).toMatchObject({ name: 'Mage_3' })
})
