import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'rolldown'
import { build as buildPage } from 'vite'
import { beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '#test/support/scratch'
import { NODE_BUNDLES, ROOT } from '../../build/bundle-node.js'
import { bundleRuntime } from '../../build/bundle-runtime.js'
import { NOTICES_FILE, ThirdPartyPackages } from '../../build/third-party.js'

const readJson = (file: string) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'))

describe('the real bundles', () => {
  const packages = new ThirdPartyPackages()
  const locked = readJson('package-lock.json').packages

  beforeAll(async () => {
    const configFile = join(ROOT, 'vite.config.js')
    await buildPage({ configFile, plugins: [packages.plugin()], build: { write: false } })
    for (const options of NODE_BUNDLES)
      await build({ ...options, plugins: [packages.plugin()], write: false })
  })

  test('hold no package that an audit without development packages would miss', () => {
    const audited = Object.entries<{ version: string; dev?: boolean }>(locked)
      .filter(([, { dev }]) => !dev)
      .map(([path, { version }]) => `${path.split('node_modules/').at(-1)} ${version}`)
    const bundled = packages.all.map(({ name, version }) => `${name} ${version}`)
    expect(bundled.filter((id) => !audited.includes(id))).toEqual([])
  })

  test('hold every package that is declared as bundled', () => {
    // `vue` only re-exports its parts, so none of its own code is left.
    const bundled = packages.all.map(({ name }) => (name === '@vue/runtime-dom' ? 'vue' : name))
    const declared = Object.keys(readJson('build/bundled/package.json').dependencies)
    expect(declared.filter((name) => !bundled.includes(name))).toEqual([])
  })

  test('have notices that include the licence of the font', async () => {
    const folder = scratchFolder()
    await packages.writeNotices(folder)
    expect(readFileSync(join(folder, NOTICES_FILE), 'utf8')).toContain('SIL OPEN FONT LICENSE Version 1.1')
  })

  test("include all of the runtime's packages, whose notices name nothing else", async () => {
    const folder = scratchFolder()
    await bundleRuntime(folder)
    const named = readFileSync(join(folder, NOTICES_FILE), 'utf8').match(/(?<=^-{80}\n\n)\S+/gm)
    expect(named).toContain('zod')
    expect(named).not.toContain('commander')
    expect(packages.all.map(({ name }) => name)).toEqual(expect.arrayContaining(named!))
  })
})

test('a bundled package with no licence text fails the build', async () => {
  const folder = scratchFolder()
  const bare = join(folder, 'node_modules/bare')
  mkdirSync(bare, { recursive: true })
  writeFileSync(join(bare, 'package.json'), '{ "name": "bare", "version": "1.0.0", "license": "MIT" }')
  writeFileSync(join(bare, 'index.js'), 'console.log(1)')
  writeFileSync(join(folder, 'index.js'), "import 'bare'")
  const plugins = [new ThirdPartyPackages().plugin()]
  await expect(build({ input: join(folder, 'index.js'), plugins, write: false })).rejects.toThrow(
    'bare 1.0.0 is bundled, but has no licence text',
  )
})
