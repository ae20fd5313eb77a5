// Describes what a script can depend on in the command line, in forms where a later version may only add entries.

import type { Studio } from './studio'

/** The types at each path of a JSON value, such as `{ '$.presets[].name': 'string' }`. */
export function shapeOf(json: unknown) {
  const types = new Map<string, Set<string>>()
  function visit(value: unknown, path: string) {
    const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
    types.set(path, (types.get(path) ?? new Set<string>()).add(type))
    if (type === 'array') for (const element of value as unknown[]) visit(element, `${path}[]`)
    if (type === 'object') for (const [key, member] of Object.entries(value!)) visit(member, `${path}.${key}`)
  }
  visit(json, '$')
  return Object.fromEntries([...types].map(([path, found]) => [path, [...found].sort().join(' | ')]))
}

/** The entries under the headings that start so, each as its term and its description. */
function helpSection(help: string, heading: string) {
  return help
    .split('\n\n')
    .filter((text) => text.startsWith(heading))
    .flatMap((section) => section.split(/\n {2}(?=\S)/).slice(1))
    .map((entry) => {
      const [term, ...description] = entry.split(/\s{2,}/)
      return { term, description: description.join(' ') }
    })
}

/** What a command's help offers: its subcommands, and each flag as `--wait [value]` or `--prefer=game`. */
export async function helpOf(studio: Studio, command: string) {
  const { stdout } = await studio.run(`${command} --help`.trim())
  const flags = helpSection(stdout, 'Options').flatMap(({ term, description }) => {
    const value = /[<[].*/.exec(term)?.[0].replace(/[^<[.\]>]+/, 'value')
    const names = term.match(/(?<!\S)-[\w-]+/g)!
    const choices =
      /choices: ((?:"[^"]*"(?:, )?)+)/.exec(description)?.[1].match(/(?<=")[^" ]+(?="(?:, |$))/g) ?? []
    return [
      ...names.map((name) => (value ? `${name} ${value}` : name)),
      ...choices.map((choice) => `${names.at(-1)}=${choice}`),
    ]
  })
  const subcommands = helpSection(stdout, 'Commands').map(({ term }) => term.split(/[ |]/)[0])
  return { usage: stdout.split('\n')[0], flags, subcommands: subcommands.filter((name) => name !== 'help') }
}
