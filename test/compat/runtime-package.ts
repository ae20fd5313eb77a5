// `preset-studio/runtime` as a game gets it: through the export map of a built package.

import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import type { Studio } from './studio'

export const MODULE_KINDS = ['import', 'require'] as const
type ModuleKind = (typeof MODULE_KINDS)[number]

function entryOf(packageFolder: string, kind: ModuleKind) {
  const require = createRequire(join(packageFolder, 'package.json'))
  const { types, default: code } = require('./package.json').exports['./runtime'][kind]
  return { require, types: join(packageFolder, types), code: join(packageFolder, code) }
}

export async function loadRuntime(packageFolder: string, kind: ModuleKind) {
  const { require, code } = entryOf(packageFolder, kind)
  return kind === 'require' ? require(code) : import(/* @vite-ignore */ pathToFileURL(code).href)
}

/** Each declared export, with its public members as `Class.static` and `Class#member`. */
function declaredNames(file: string) {
  const program = ts.createProgram([file], {
    module: ts.ModuleKind.Node16,
    types: [],
    lib: ['lib.es2020.d.ts'],
  })
  const checker = program.getTypeChecker()
  const publicNames = (type: ts.Type) =>
    (type.flags & ts.TypeFlags.Object ? type.getProperties() : [])
      .filter(
        ({ valueDeclaration: node }) =>
          node && !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private),
      )
      .map(({ name }) => name)
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!)
    .flatMap((alias) => {
      const symbol = checker.getAliasedSymbol(alias)
      const statics = symbol.flags & ts.SymbolFlags.Class ? publicNames(checker.getTypeOfSymbol(symbol)) : []
      const members = publicNames(checker.getDeclaredTypeOfSymbol(symbol))
      return [
        alias.name,
        ...statics.map((name) => `${alias.name}.${name}`),
        ...members.map((name) => `${alias.name}#${name}`),
      ]
    })
}

/** What the code has behind each public name. Types, fields and getters are only `declared`. */
export async function runtimeExports(packageFolder: string, kind: ModuleKind) {
  const runtime = await loadRuntime(packageFolder, kind)
  function describe(publicName: string) {
    const [name, separator, member] = publicName.split(/([.#])/)
    const owner = separator === '#' ? runtime[name]?.prototype : separator ? runtime[name] : runtime
    if (!owner || !((member ?? name) in owner)) return 'declared'
    if (separator === '#' && Object.getOwnPropertyDescriptor(owner, member)?.get) return 'declared'
    return typeof owner[member ?? name]
  }
  const names = declaredNames(entryOf(packageFolder, kind).types)
  return Object.fromEntries(names.map((name) => [name, describe(name)]))
}

/** A game whose character is whatever the caller puts into `character`, or the studio plays. */
export async function startPuppetGame(
  studio: Studio,
  packageFolder: string,
  character = { save: '', stamp: '' },
) {
  const { startBridge } = await loadRuntime(packageFolder, 'require')
  process.env.PRESET_BRIDGE_DIR = studio.env.PRESET_BRIDGE_DIR
  const bridge = await startBridge({
    game: 'Eternal',
    build: 'puppet',
    buildKind: 'development',
    players: () => [{ index: 0, name: 'Player' }],
    capture: () => character,
    play: ({ save, stamp }: typeof character) => void Object.assign(character, { save, stamp }),
  })
  studio.onStop(() => bridge.close())
  return character
}
