// Keeps V8's bytecode for our bundles between runs, which halves a start. Node has this built in only from version 22.
// It runs before anything else is loaded, so it imports no library.

import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { readSealed, writeSealed } from './storage/files/sealed'
import { userFolder } from './storage/install'

type ModuleBody = (
  exports: unknown,
  require: NodeJS.Require,
  module: NodeJS.Module,
  filename: string,
  dirname: string,
) => void

/**
 * From here on, bundles beside this one load through the cache. Returns the function that stores what was missing:
 * the later it is called, the more functions have been compiled.
 */
export function cacheCompiledCode(): () => void {
  const { extensions } = createRequire(import.meta.filename)
  const loadPlainly = extensions['.js']
  const missing: (() => void)[] = []
  if (process.env.NODE_DISABLE_COMPILE_CACHE) return () => undefined

  extensions['.cjs'] = (module, file) => {
    if (dirname(file) !== import.meta.dirname) return loadPlainly(module, file)
    const source = readFileSync(file)
    const kept = join(userFolder(), 'code-cache', process.versions.v8, basename(file))
    // V8 itself compares only the source's length, and would crash on damaged bytecode.
    const cachedData = readSealed(kept, source)
    const script = new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
      filename: file,
      cachedData,
    })
    if (!cachedData || script.cachedDataRejected)
      missing.push(() => writeSealed(kept, source, script.createCachedData()))
    const body = script.runInThisContext() as ModuleBody
    body(module.exports, createRequire(file), module, file, dirname(file))
  }
  return () => missing.splice(0).forEach((store) => store())
}
