import { expandHome } from '#services/storage/files/typed-path'
import type { Command } from 'commander'

/** The placeholders of the options and arguments that can take a path, as in `--out <dir>`. */
const PATH_PLACEHOLDER = /^(dir|folder|file|save|target|a|b)s?$/

const expanded = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(expanded) : typeof value === 'string' ? expandHome(value) : value

/** Expands `~` in the paths that a command was given, and leaves text such as a description alone. */
export function expandHomeInPaths(command: Command): void {
  for (const option of command.options) {
    const name = option.attributeName()
    const value: unknown = command.getOptionValue(name)
    if (value !== undefined && PATH_PLACEHOLDER.test(/[<[](\w+)/.exec(option.flags)?.[1] ?? ''))
      command.setOptionValue(name, expanded(value))
  }
  command.registeredArguments.forEach((argument, index) => {
    if (PATH_PLACEHOLDER.test(argument.name()))
      command.processedArgs[index] = expanded(command.processedArgs[index])
  })
}
