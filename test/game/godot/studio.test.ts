import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { filesIn, TestProject } from '#test/support/project'
import { greetedPeer } from '../bridge-peer'
import { cooked } from '../cooked'
import { EXAMPLE_PRESETS, hasGodot, runGodotOnce, startGodot } from './godot'

function exampleProject() {
  const project = new TestProject()
  cpSync(EXAMPLE_PRESETS, project.root, { recursive: true })
  return project
}

describe.skipIf(!hasGodot)('the studio and Godot', () => {
  test('the studio captures from Godot, edits, plays the result back and verifies it', async () => {
    const project = exampleProject()
    const peer = await greetedPeer(await startGodot())
    const live = async () => JSON.parse((await peer.call('capture')).result.save)
    const { profile_id } = await live()

    expect(await project.run('capture', 'Ada')).toMatchObject({ status: 0 })
    expect(project.json('library/Ada/payload.json')).toMatchObject({ name: 'Ada', saved_at: 0 })
    expect(Object.values(filesIn(project.root)).join()).not.toContain(profile_id)

    const edits = { name: 'Zoë 🐉', coins: 250, bag: [{ item: 'rope', count: 4 }] }
    project.edit('library/Ada/payload.json', (save) => Object.assign(save, edits))
    expect(await project.run('play', 'Ada', '--start-node', 'cellar')).toMatchObject({ status: 0 })
    expect(await live()).toMatchObject({ ...edits, room: 'cellar', profile_id })
    expect((await project.run('verify', '--json')).json).toMatchObject({
      passed: true,
      presets: { length: 3 },
    })

    project.edit('library/Ada/payload.json', (save) => save.bag.push({ item: 'anchor', count: 1 }))
    const lossy = await project.run('verify', 'Ada')
    expect([lossy.status, lossy.stdout]).toEqual([1, expect.stringContaining('anchor')])
  })

  test('games --test finds no fault in the addon', async () => {
    await startGodot()
    const { status, json } = await exampleProject().run('games', '--test', '--json')
    expect([status, json.game, json.passed]).toEqual([0, 'Lighthouse', true])
  })

  test('Godot picks texts by locale, and refuses a wrong length', async () => {
    const project = exampleProject()
    const translations = {
      pt: { displayName: 'O Faroleiro' },
      'pt-BR': { displayName: 'O Vigia' },
      de: { description: 'Wach' },
    }
    project.edit('preset-project.json', (settings) => (settings.locales = Object.keys(translations)))
    project.edit('library/Keeper/preset.json', (card) => (card.translations = translations))
    const folder = new TestProject(await cooked(project))
    folder.write('manifest.json', folder.read('manifest.json').replaceAll('\n', '\r\n'))
    const menu = (locale: string) =>
      /^Menu: (.*) \([^]*^Playing/m.exec(
        runGodotOnce(`--cooked=${folder.root}`, `--locale=${locale}`).stdout,
      )?.[1]
    expect(['pt_BR', 'pt_PT', 'de'].map(menu)).toEqual(['O Vigia', 'O Faroleiro', 'The Keeper'])

    folder.edit('manifest.json', ({ presets }) => presets.forEach((preset) => preset.payloadLength--))
    expect(runGodotOnce(`--cooked=${folder.root}`).stderr).toContain('does not have the length')
  })

  test('Godot lists cooked presets, loads a Hidden one by its alias, and checks hashes', async () => {
    const folder = await cooked(exampleProject())
    const lines = (...flags: string[]) =>
      runGodotOnce(`--cooked=${folder}`, ...flags).stdout.match(/^(Menu|Playing).*/gm)
    expect(lines()).toEqual(['Menu: The Keeper (with icon)', 'Playing as Søren.'])
    expect(lines('--preset=preset_empty_bag')).toContain('Playing as Nobody.')

    appendFileSync(join(folder, 'Preset_Keeper.json'), ' ')
    const tampered = runGodotOnce(`--cooked=${folder}`)
    expect(tampered.stderr).toContain('does not match its hash')
    expect(tampered.stdout).not.toContain('Playing')
  })
})
