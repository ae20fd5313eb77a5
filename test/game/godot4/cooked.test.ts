import { createHash } from 'node:crypto'
import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '#test/support/folder'
import { TestProject } from '#test/support/project'
import { CookedLibrary } from '../../../game/runtime'
import { cooked } from '../cooked'
import { evaluate, exampleProject, godot4, hasGodot4 } from './godot4'

const RELEASED = join(ROOT, 'test/compat/releases/0.1.0/files/cooked')

const opening = (folder: string) => `
  var library := CookedLibrary.new()
  library.open(${JSON.stringify(folder)})`

describe.skipIf(!hasGodot4)('cooked presets in Godot 4', () => {
  test('the example lists them by locale, and starts as a Hidden one by its alias', async () => {
    const project = exampleProject()
    const translations = {
      pt: { displayName: 'O Faroleiro', description: 'Acordado' },
      'pt-BR': { displayName: 'O Vigia' },
      de: { description: 'Wach' },
    }
    project.edit('preset-project.json', (settings) => (settings.locales = Object.keys(translations)))
    project.edit('library/Keeper/preset.json', (card) => (card.translations = translations))
    const folder = new TestProject(await cooked(project))
    folder.write('manifest.json', folder.read('manifest.json').replaceAll('\n', '\r\n'))

    const flags = [`--cooked=${folder.root}`, '--locale=pt_PT', '--preset=preset_empty_bag']
    const { stdout } = godot4().runOnce('--', ...flags)
    expect(stdout.match(/^(Menu|Playing).*/gm)).toEqual([
      'Menu: O Faroleiro (with icon)',
      'Playing as Nobody.',
    ])

    const texts = evaluate(`${opening(folder.root)}
  var texts := []
  for locale in ["pt_BR", "de_AT"]:
    TranslationServer.set_locale(locale)
    texts.append([library.listed()[0].displayName, library.find("keeper").description])
  return texts`)
    expect(texts).toEqual([
      ['O Vigia', 'Acordado'],
      ['The Keeper', 'Wach'],
    ])
  })

  test("reads the release's output as the TypeScript runtime does", async () => {
    const library = await CookedLibrary.open(RELEASED)
    const saves = await Promise.all(library.presets.map(async ({ name }) => (await library.load(name)).save))
    expect(
      evaluate(`${opening(RELEASED)}
  var saves := library.presets.map(func(preset): return library.load_save(preset.name))
  return [saves, library.listed(false).map(func(preset): return preset.name), library.default_preset]`),
    ).toEqual([saves, library.listed('shipping').map(({ name }) => name), 'Knight'])
  })

  test('refuses a wrong length or hash, and reads on afterwards', () => {
    const folder = new TestProject()
    cpSync(RELEASED, folder.root, { recursive: true })
    folder.write('Preset_Knight.sav', 'GVAS')
    folder.edit('manifest.json', ({ presets }) => {
      const entry = (wanted: string) => presets.find(({ name }) => name === wanted)
      entry('Scout').payloadLength--
      entry('Ranger').payloadLength += 99
      entry('Knight').saveFile = 'Preset_Knight.sav'
      entry('Knight').saveSha256 = createHash('sha256').update('GVAS').digest('hex')
    })
    appendFileSync(join(folder.root, 'Preset_Party.json'), ' ')
    expect(
      evaluate(`${opening(folder.root)}
  var outcomes := ["Scout", "Ranger", "Party", "Nobody"].map(func(name): return [library.load_save(name), library.error])
  outcomes.append([library.load_save_file("Squire").get_string_from_ascii(), library.error])
  outcomes.append([library.open("res://example"), library.error])
  return outcomes`),
    ).toEqual([
      ['', expect.stringContaining('does not have the length')],
      ['', expect.stringContaining('does not have the length')],
      ['', expect.stringContaining('does not match its hash')],
      ['', 'No cooked preset is called "Nobody".'],
      ['GVAS', ''],
      [false, expect.stringContaining('manifest.json is missing')],
    ])
  })
})
