import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { sampleProject } from '#test/support/project'
import { CookedLibrary } from '../../../game/runtime'
import { cooked } from '../cooked'

const namesOf = (cards: { name: string }[]) => cards.map(({ name }) => name)
const tokens = (json: string) => json.replace(/\s/g, '')

test('lists by build kind, and loads any preset by name or alias', async () => {
  const project = sampleProject()
  project.edit(
    'library/Ashen_Knight/preset.json',
    (card) => (card.description = 'Bytes are not characters: 剣士 🐉'),
  )
  const library = await CookedLibrary.open(await cooked(project))

  const shipped = ['Ashen_Knight', 'Fen_Stalker', 'Rime_Witch', 'Fresh_Start']
  expect(namesOf(library.listed())).toEqual(shipped)
  expect(namesOf(library.listed('development'))).toEqual([...shipped, 'Gravecaller', 'Night_Blade'])

  const knight = await library.load('preset_KNIGHT')
  expect(tokens(knight.save)).toBe(tokens(project.read('library/Ashen_Knight/payload.json')))
  expect(await library.loadDefault()).toEqual(knight)
  expect(await library.loadIcon('Knight')).toEqual(
    readFileSync(project.path('library/Ashen_Knight/icon.png')),
  )
  expect((await library.load('qa_full_bag')).name).toBe('QA_Full_Bag')
  await expect(library.load('Nobody')).rejects.toThrow('No cooked preset is called "Nobody".')
})

test('refuses a changed file, a missing one, a path out of the folder and a newer format', async () => {
  const folder = await cooked(sampleProject())
  const library = await CookedLibrary.open(folder)
  appendFileSync(join(folder, 'Preset_Rime_Witch.json'), ' ')
  appendFileSync(join(folder, 'Preset_Rime_Witch.png'), ' ')
  rmSync(join(folder, 'Preset_Fen_Stalker.json'))
  await expect(library.load('Rime_Witch')).rejects.toThrow(/does not match its hash/)
  await expect(library.loadIcon('Rime_Witch')).rejects.toThrow(/does not match its hash/)
  await expect(library.load('Fen_Stalker')).rejects.toThrow(/is missing/)

  const manifest = join(folder, 'manifest.json')
  writeFileSync(
    manifest,
    readFileSync(manifest, 'utf8').replace('"Preset_Gravecaller.json"', '"../other.json"'),
  )
  await expect(CookedLibrary.open(folder)).rejects.toThrow(/other\.json/)
  writeFileSync(manifest, '{"formatVersion":2}')
  await expect(CookedLibrary.open(folder)).rejects.toThrow(/format version 2/)
})
