// Does for paths what a Unix shell would have done, since no Windows shell does.

import { findSaveFiles } from '#services/sources/folder-files'
import { expandHome } from '#services/storage/files/typed-path'
import { StudioError } from '#shared/base/errors'
import type { Command } from 'commander'
import { existsSync } from 'node:fs'

/** The placeholders of the options and arguments that can take a path, as in `--out <dir>`. */
const PATH_PLACEHOLDER = /^(dir|folder|file|save|target|a|b)s?$/
/** Those that take a list of files which must exist. */
const FILES_PLACEHOLDER = /^(file|save)s$/

/** Expands `~`, and `*` in a list of files. Text such as a description is left alone. */
export async function expandPaths(command: Command): Promise<void> {
  for (const option of command.options) {
    const name = option.attributeName()
    const value: unknown = command.getOptionValue(name)
    const placeholder = /[<[](\w+)/.exec(option.flags)?.[1] ?? ''
    if (value !== undefined && PATH_PLACEHOLDER.test(placeholder))
      command.setOptionValue(name, await expanded(value, placeholder))
  }
  for (const [index, argument] of command.registeredArguments.entries()) {
    if (PATH_PLACEHOLDER.test(argument.name()))
      command.processedArgs[index] = await expanded(command.processedArgs[index], argument.name())
  }
}

async function expanded(value: unknown, placeholder: string): Promise<unknown> {
  if (!Array.isArray(value)) return typeof value === 'string' ? expandHome(value) : value
  const paths = value.map((path) => expandHome(String(path)))
  return FILES_PLACEHOLDER.test(placeholder) ? (await Promise.all(paths.map(matchesOf))).flat() : paths
}

async function matchesOf(path: string): Promise<string[]> {
  const [, folder = '', pattern] = /^([^*]*[\\/])?([^\\/]*\*.*)$/.exec(path) ?? []
  if (pattern === undefined || existsSync(path)) return [path]
  const files = await findSaveFiles(folder || '.', pattern.replaceAll('\\', '/'))
  if (files.length === 0) throw new StudioError('no-file', `No file matches ${path}.`, { file: path })
  return files.map((file) => file.path).sort()
}
