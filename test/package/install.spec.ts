import { expect } from '@playwright/test'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../build/bundle-node.js'
import { expectAppNotices, test } from './support'

const GAME = `
import { CookedLibrary } from 'preset-studio/runtime'
export const open: typeof CookedLibrary.open = CookedLibrary.open
// @ts-expect-error Fails only if the types are real.
export const wrong: number = CookedLibrary.open
`

for (const source of ['a tarball, offline', 'a git URL']) {
  test(`installed from ${source}, the command line and the runtime work with nothing else`, async ({
    outside,
  }) => {
    const { folder } = outside
    writeFileSync(join(folder, 'package.json'), '{ "private": true }')
    if (source === 'a git URL')
      outside.run('npm', ['install', '--prefer-offline', '--no-audit', `git+${pathToFileURL(ROOT)}`])
    else {
      outside.run('npm', ['pack', '--pack-destination', folder], ROOT)
      const tarball = readdirSync(folder).find((file) => file.endsWith('.tgz'))
      outside.run('npm', ['install', '--offline', '--cache', join(folder, 'empty-cache'), `./${tarball}`])
    }
    expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
      'preset-studio',
    ])

    const dist = join(folder, 'node_modules/preset-studio/dist')
    expectAppNotices(dist)
    expect(readFileSync(join(dist, 'runtime/THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(/^zod \S+ \(MIT\)$/m)

    const bin = join(folder, 'node_modules/.bin/preset-studio')
    outside.run(bin, ['init', 'demo', '--template', 'eternal'])
    await outside.start(bin, ['sample-game'], /\n/)
    await expect.poll(() => JSON.parse(outside.run(bin, ['games', '--json'])).games).toHaveLength(1)
    for (const command of [['capture', 'Hero'], ['check'], ['cook', '--out', 'cooked']])
      outside.run(bin, [...command, '--project', 'demo'])
    expect(JSON.parse(readFileSync(join(folder, 'cooked/Preset_Hero.json'), 'utf8')).payload.accountId).toBe(
      '0'.repeat(32),
    )

    const url = await outside.start(bin, ['serve', '--project', 'demo'], /(http:\S+)\n/)
    expect(await (await fetch(url)).text()).toContain('<title>Preset Studio</title>')

    writeFileSync(join(folder, 'game.mts'), GAME)
    outside.run(join(ROOT, 'node_modules/.bin/tsc'), [
      '--strict',
      '--module',
      'node16',
      '--target',
      'es2022',
      'game.mts',
    ])
    const script = "import('./game.mjs').then(() => console.log('imported'))"
    expect(outside.run(process.execPath, ['-e', script])).toBe('imported\n')
  })
}
