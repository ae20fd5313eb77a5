import { copyFileSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { bundleRuntime } from '../../build/bundle-runtime.js'
import { ROOT, temporaryFolder, TestFolder } from '../support/folder'
import { installFiles } from './stored-files'
import { Studio } from './studio'

const FOLDER = join(ROOT, 'test/compat/releases')

export const RELEASES = readdirSync(FOLDER).map((version) => {
  const recording = new TestFolder(join(FOLDER, version))
  const files = new TestFolder(recording.path('files'))
  return {
    version,
    recording,
    files,
    /** Today's build, on a machine that holds what the release left there. */
    upgrade() {
      const studio = new Studio(ROOT)
      onTestFinished(() => studio.remove())
      installFiles(files, studio)
      return studio
    },
  }
})

/** A folder that holds today's runtime as a package, while the tests of this file run. */
export function useBuiltPackage() {
  const folder = temporaryFolder()
  beforeAll(async () => {
    copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'))
    await bundleRuntime(join(folder, 'dist/runtime'))
  })
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}
