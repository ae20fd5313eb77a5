// Builds `preset-studio/runtime`: one ES module, one CommonJS module, and types that need no other package.

import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join, posix } from 'node:path'
import { build } from 'rolldown'
import ts from 'typescript'
import { ROOT } from './bundle-node.js'
import { ThirdPartyPackages } from './third-party.js'

const ENTRY = 'game/runtime/index'
const MODULE_KINDS = [
  { format: 'esm', code: 'index.mjs', types: 'index.d.mts' },
  { format: 'cjs', code: 'index.cjs', types: 'index.d.cts' },
]

export async function bundleRuntime(folder = join(ROOT, 'dist/runtime')) {
  await writeDeclarations(join(folder, 'types'))
  // A game ships this folder without the rest, so it has notices of its own.
  const packages = new ThirdPartyPackages()
  for (const { format, code, types } of MODULE_KINDS) {
    await build({
      cwd: ROOT,
      input: `${ENTRY}.ts`,
      platform: 'node',
      resolve: { mainFields: ['module', 'main'] },
      transform: { target: 'node18' },
      plugins: [packages.plugin()],
      output: { file: join(folder, code), format },
    })
    await writeFile(join(folder, types), `export * from './types/${ENTRY}.js'\n`)
  }
  await packages.writeNotices(folder)
}

/** Declares the entry and whatever its declarations import, with every import made relative. */
async function writeDeclarations(folder) {
  const modules = new Set([ENTRY])
  for (const module of modules) {
    const declarations = (await declare(module)).replace(/(?<= from ')[^']+/g, (specifier) => {
      const imported = resolveImport(module, specifier)
      modules.add(imported)
      return `./${posix.relative(posix.dirname(module), imported)}.js`
    })
    const file = join(folder, `${module}.d.ts`)
    await mkdir(dirname(file), { recursive: true })
    await writeFile(file, declarations)
  }
  // Both kinds of module may import CommonJS, so one set of declarations serves both.
  await writeFile(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
}

async function declare(module) {
  const fileName = `${module}.ts`
  const source = await readFile(join(ROOT, fileName), 'utf8')
  const { outputText, diagnostics } = ts.transpileDeclaration(source, { fileName, reportDiagnostics: true })
  const [fault] = diagnostics
  if (fault) throw new Error(`${fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, '\n')}`)
  return outputText
}

function resolveImport(module, specifier) {
  if (specifier.startsWith('#shared/')) return specifier.slice(1)
  if (specifier.startsWith('.')) return posix.join(posix.dirname(module), specifier)
  throw new Error(`The public types of ${module}.ts depend on "${specifier}", which users may not have.`)
}
