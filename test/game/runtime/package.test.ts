import { execFileSync } from 'node:child_process'
import { copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { scratchFolder } from '#test/support/scratch'
import { ROOT } from '../../../build/bundle-node.js'
import { bundleRuntime } from '../../../build/bundle-runtime.js'

const GAME = `
import { GameSession, selectProvider, type ProviderChoice } from 'preset-studio/runtime'
const choice: ProviderChoice = selectProvider({ saveFolder: '', identityFolder: '' }, new GameSession())
// @ts-expect-error Fails only if the types are real.
selectProvider({ mode: 'cloud' })
`

test('a game with no other package can import, require and type-check the runtime', async () => {
  const game = scratchFolder()
  const installed = join(game, 'node_modules/preset-studio')
  await bundleRuntime(join(installed, 'dist/runtime'))
  copyFileSync(join(ROOT, 'package.json'), join(installed, 'package.json'))

  for (const load of [
    'import("preset-studio/runtime")',
    'Promise.resolve(require("preset-studio/runtime"))',
  ]) {
    const script = `${load}.then((runtime) => console.log(runtime.selectProvider({ mode: 'remote' }).kind))`
    expect(execFileSync(process.execPath, ['-e', script], { cwd: game, encoding: 'utf8' }).trim()).toBe(
      'remote',
    )
  }

  const files = ['game.mts', 'game.cts'].map((name) => join(game, name))
  for (const file of files) writeFileSync(file, GAME)
  for (const [module, moduleResolution] of [
    ['node16', 'node16'],
    ['preserve', 'bundler'],
  ]) {
    const settings = {
      module,
      moduleResolution,
      strict: true,
      noEmit: true,
      types: [],
      target: 'es2020',
      lib: ['es2020'],
    }
    const program = ts.createProgram(files, ts.convertCompilerOptionsFromJson(settings, game).options)
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([])
  }
})
