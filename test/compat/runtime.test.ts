import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/folder'
import { RELEASES, useBuiltPackage } from './releases'
import { loadRuntime, MODULE_KINDS, runtimeExports } from './runtime-package'

const built = useBuiltPackage()

describe.each(RELEASES)('a game written for $version', ({ recording, files }) => {
  const released = recording.json('package-contents.json')

  test.each(MODULE_KINDS)('can %s every export, type and public member', async (kind) => {
    expect(await runtimeExports(built, kind)).toMatchObject(released[kind])
  })

  test('finds every published schema', () => {
    expect(readdirSync(join(ROOT, 'schemas'))).toEqual(expect.arrayContaining(released.schemas))
  })

  test.each(MODULE_KINDS)('reads what the release cooked, through %s', async (kind) => {
    const { CookedLibrary } = await loadRuntime(built, kind)
    const library = await CookedLibrary.open(files.path('cooked'))
    const names = recording.json('seen.json').presets.map(({ name }) => name)

    expect(library.presets.map(({ name }) => name)).toEqual(names)
    expect(library.listed()).toMatchObject([{ name: 'Knight', aliases: ['Squire'] }])
    for (const name of names) {
      const { save } = await library.load(name)
      expect(JSON.parse(save)).toEqual(files.json(`project/library/${name}/payload.json`))
    }
    expect(await library.loadDefault()).toEqual(await library.load('Squire'))
    expect((await library.load('Knight')).save).toMatch(/"playTimeSeconds": ?60\.0,/)
    expect(await library.loadIcon('Knight')).toEqual(
      readFileSync(files.path('project/library/Knight/icon.png')),
    )
  })
})
