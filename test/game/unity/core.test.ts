import { appendFileSync, cpSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT } from '#test/support/folder'
import { filesIn, TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { describeBridge } from '../bridge-contract'
import { connectPeer, greetedPeer } from '../bridge-peer'
import { cooked } from '../cooked'
import { EXAMPLE_PRESETS } from '../godot/godot'
import { compile, hasMono, PACKAGE, runOnce, sourcesIn, startGame, useOutputFolder } from './mono'

function exampleProject() {
  const project = new TestProject()
  cpSync(EXAMPLE_PRESETS, project.root, { recursive: true })
  return project
}

describe.skipIf(!hasMono)('the C# core', () => {
  const program = join(useOutputFolder(), 'Lighthouse.exe')
  const start = () => startGame(program)
  const fromCooked = (folder: string, ...flags: string[]) => runOnce(program, `--cooked=${folder}`, ...flags)
  beforeAll(() =>
    compile(program, ...['Core', 'Bridge', 'Example~'].flatMap((part) => sourcesIn(join(PACKAGE, part)))),
  )

  describeBridge('its bridge', start, 'name')

  test('announces itself to its owner only, in a folder of any name, until it quits', async () => {
    process.env.PRESET_BRIDGE_DIR = join(scratchFolder(), 'Zoë $games')
    expect(runOnce(program)).toMatchObject({ status: 0, stdout: expect.stringContaining('Playing as Ada') })
    expect(readdirSync(process.env.PRESET_BRIDGE_DIR)).toEqual([])
    const { file } = await start()
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
  })

  test('refuses what it cannot read, and keeps running', async () => {
    const game = await start()
    const stranger = await connectPeer(game)
    stranger.socket.write('x'.repeat(2_000_000))
    expect([(await stranger.next()).error.code, await stranger.next()]).toEqual([-32700, undefined])

    const peer = await greetedPeer(game)
    const lines = ['['.repeat(100_000), '"\\u12"', '{"a":1,}', '01', '"cut', Buffer.from([0x22, 0xff, 0x22])]
    for (const line of lines) {
      peer.socket.write(line)
      peer.socket.write('\n')
      expect((await peer.next()).error.code).toBe(-32700)
    }
    await peer.call('play', { name: 'T', save: String.raw`{"name":"\u000b\/\n\ud83d"}`, stamp: 's' })
    expect((await peer.hello()).result.players[0].name).toBe('\v/\n\ud83d')
  })

  test('passes games --test on every point', async () => {
    const project = exampleProject()
    await startGame(program, `--cooked=${await cooked(project)}`)
    const { status, json } = await project.run('games', '--test', '--json')
    expect([status, json.points.filter((point) => point.status !== 'pass')]).toEqual([0, []])
  })

  test('the studio captures from it, edits, plays the result back and verifies it', async () => {
    const project = exampleProject()
    const peer = await greetedPeer(await start())
    const live = async () => JSON.parse((await peer.call('capture')).result.save)
    const { profile_id } = await live()

    expect(await project.run('capture', 'Ada')).toMatchObject({ status: 0 })
    expect(Object.values(filesIn(project.root)).join()).not.toContain(profile_id)

    const edits = { name: 'Zoë 🐉', coins: 250, bag: [{ item: 'rope', count: 4 }] }
    project.edit('library/Ada/payload.json', (save) => Object.assign(save, edits))
    expect(await project.run('play', 'Ada', '--start-node', 'cellar')).toMatchObject({ status: 0 })
    expect(await live()).toMatchObject({ ...edits, room: 'cellar', profile_id })
    const verified = await project.run('verify', '--json')
    expect(verified.json).toMatchObject({ passed: true, presets: { length: 3 } })

    project.edit('library/Ada/payload.json', (save) => save.bag.push({ item: 'anchor', count: 1 }))
    const lossy = await project.run('verify', 'Ada')
    expect([lossy.status, lossy.stdout]).toEqual([1, expect.stringContaining('anchor')])
  })

  test('sync brings in what the build knows and the project does not', async () => {
    const project = exampleProject()
    await start()
    project.edit('save.schema.json', (schema) => delete schema.properties.coins)
    project.edit('library/Keeper/payload.json', (save) => save.bag.push({ item: 'lens', count: 1 }))
    const drift = () => project.run('sync', '--dry-run', '--exit-code')

    expect(await drift()).toMatchObject({ status: 1, stdout: expect.stringContaining('lens') })
    expect(await project.run('sync')).toMatchObject({ status: 0 })
    expect(project.json('catalog.json').tables.items).toContainEqual({ id: 'lens', name: 'Spare lens' })
    expect(project.json('save.schema.json').properties.coins).toEqual({ type: 'integer', minimum: 0 })
    expect(await drift()).toMatchObject({ status: 0 })
    expect(await project.run('verify', 'Keeper')).toMatchObject({ status: 0 })
  })

  test('reads cooked presets by locale and by alias, and refuses a changed file', async () => {
    const project = exampleProject()
    const translations = {
      pt: { displayName: 'O Faroleiro' },
      'pt-BR': { displayName: 'O Vigia' },
      de: { description: 'Wach' },
      fi: { displayName: 'Vartija' },
    }
    project.edit('preset-project.json', (settings) => (settings.locales = Object.keys(translations)))
    project.edit('library/Keeper/preset.json', (card) => (card.translations = translations))
    const folder = new TestProject(await cooked(project))
    folder.write('manifest.json', folder.read('manifest.json').replaceAll('\n', '\r\n'))
    const lines = (flag: string) => fromCooked(folder.root, flag).stdout.trim().split(/\r?\n/)

    expect(['PT_br.UTF-8', 'pt-PT', 'de', 'fil'].map((locale) => lines(`--locale=${locale}`))).toEqual(
      ['O Vigia', 'O Faroleiro', 'The Keeper', 'The Keeper'].map((name) => [
        `Menu: ${name} (with icon)`,
        'Playing as Søren.',
      ]),
    )
    expect(lines('--preset=preset_empty_bag')).toContain('Playing as Nobody.')

    const refusal = (...flags: string[]) => fromCooked(folder.root, ...flags).stderr
    expect(refusal('--preset=Mermaid')).toContain('No cooked preset is called "Mermaid"')
    folder.edit('manifest.json', ({ presets }) => presets.forEach((preset) => preset.payloadLength--))
    expect(refusal()).toContain('does not have the length')
    appendFileSync(folder.path('Preset_Keeper.json'), ' ')
    expect(refusal()).toContain('does not match its hash')
    folder.edit('manifest.json', (manifest) => (manifest.formatVersion = 2))
    expect(refusal()).toContain('Update the Preset Studio package')
    folder.write('manifest.json', '{"cut')
    expect(refusal()).toContain('is not a cooked manifest')
    expect(fromCooked(scratchFolder()).stderr).toContain('manifest.json could not be read')
  })

  test("reads the first release's cooked output", () => {
    const { status, stdout } = fromCooked(join(ROOT, 'test/compat/releases/0.1.0/files/cooked'))
    expect([status, stdout]).toEqual([0, expect.stringContaining('Menu: Squire (with icon)')])
  })
})
