// Unity cannot run here, so its layer runs on a stand-in, built into the assemblies that the definitions name.

import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { ROOT, TestFolder } from '#test/support/folder'
import { greetedPeer } from '../bridge-peer'
import { compile, hasMono, PACKAGE, sourcesIn, startGame, useOutputFolder } from './mono'

const STAND_IN = join(import.meta.dirname, 'stand-in')
const files = new TestFolder(PACKAGE)

test('every asset has a .meta file with a GUID of its own, since Unity ignores one that has none', () => {
  const paths = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !path.includes('~'),
  )
  const metas = paths.filter((path) => path.endsWith('.meta'))
  const assets = paths.filter((path) => !metas.includes(path))
  expect(metas.sort()).toEqual(assets.map((path) => `${path}.meta`).sort())
  const guids = metas.map((path) => /^guid: ([0-9a-f]{32})$/m.exec(files.read(path))![1])
  expect(new Set(guids).size).toBe(metas.length)
})

test('the npm package ships it, at the same version', () => {
  const studio = new TestFolder(ROOT).json('package.json')
  expect(studio.files).toContain('game/unity')
  expect(files.json('package.json').version).toBe(studio.version)
})

/** Compiles the assemblies whose define constraints hold, and returns their files. */
function buildPackage(output: string, defines: string[]) {
  const engine = join(output, 'UnityEngine.dll')
  compile(engine, join(STAND_IN, 'UnityEngine.cs'))
  const built = new Map<string, string>()
  for (const part of ['Core', 'Bridge', 'Engine']) {
    const definition = files.json(`${part}/PresetStudio.${part}.asmdef`)
    const { name, references = [], defineConstraints = [], noEngineReferences } = definition
    const holds = (constraint: string) => constraint.split(' || ').some((symbol) => defines.includes(symbol))
    if (!defineConstraints.every(holds)) continue
    const libraries = references.flatMap((reference) => built.get(reference) ?? [])
    const flags = [...libraries, ...(noEngineReferences ? [] : [engine])].map((library) => `-r:${library}`)
    built.set(name, join(output, `${name}.dll`))
    compile(built.get(name)!, `-d:${defines.join(';')}`, ...flags, ...sourcesIn(join(PACKAGE, part)))
  }
  return [engine, ...built.values()]
}

describe.skipIf(!hasMono)('a player build', () => {
  const output = useOutputFolder()

  test.each([
    ['UNITY_STANDALONE', false],
    ['DEVELOPMENT_BUILD UNITY_ANDROID', false],
    ['DEVELOPMENT_BUILD UNITY_STANDALONE', true],
  ])('with %s has network code: %s', (defines, expected) => {
    const assemblies = buildPackage(output, defines.split(' '))
    expect(assemblies.some((file) => readFileSync(file).includes('System.Net'))).toBe(expected)
  })
})

describe.skipIf(!hasMono)('the component in the editor', () => {
  const output = useOutputFolder()
  const program = join(output, 'Editor.exe')
  const play = (name: string) => ({ name, save: `"${name}"`, stamp: 's' })
  const saveOf = async (peer) => (await peer.call('capture')).result.save
  beforeAll(() => {
    const references = buildPackage(output, ['UNITY_EDITOR']).map((file) => `-r:${file}`)
    compile(program, ...references, join(STAND_IN, 'Editor.cs'))
  })

  test('calls the game on its main thread, paused or not, and offers only what the host has', async () => {
    const game = await startGame(program)
    const peer = await greetedPeer(game)
    expect((await peer.hello()).result.capabilities).toEqual(['capture', 'play'])
    expect((await peer.call('describe')).error.code).toBe(-32601)
    expect((await peer.call('play', play('Knight'))).result).toEqual({})
    await game.tell('pause')
    expect(await saveOf(peer)).toBe('"Knight"')
  })

  test('answers hello while no frame runs, and never plays a preset that it has refused', async () => {
    const game = await startGame(program)
    await game.tell('freeze')
    const peer = await greetedPeer(game)
    expect((await peer.hello()).result.game).toBe('Stand-in')
    expect((await peer.call('play', play('Late'))).error.code).toBe(-32001)
    await game.tell('resume')
    expect(await saveOf(peer)).toBe('{}')
  })

  test('comes back after each domain reload, even in the middle of a play', async () => {
    const game = await startGame(program)
    for (let reloads = 0; reloads < 2; reloads++) {
      const [busy, idle] = [await greetedPeer(game.announcement()), await greetedPeer(game.announcement())]
      const playing = busy.call('play', play('Endless'))
      await expect.poll(() => saveOf(idle)).toBe('"Endless"')
      await game.tell('reload')
      expect([(await playing)?.result, await idle.next()]).toEqual([undefined, undefined])
    }
    expect(await saveOf(await greetedPeer(game.announcement()))).toBe('{}')
  })

  test('a second copy waits for the first, and the last withdraws the announcement', async () => {
    const game = await startGame(program)
    await game.tell('add')
    expect(game.announcement().token).toBe(game.token)
    await game.tell('remove')
    expect(await saveOf(await greetedPeer(game.announcement()))).toBe('{}')
    await game.tell('remove')
    expect(existsSync(game.file)).toBe(false)
  })
})
