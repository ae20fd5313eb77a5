import { StudioError } from '#shared/base/errors'
import { launchEntryOf, type Programs } from '#shared/formats/programs'
import type { ProjectSettings } from '#shared/formats/project/settings'
import { joinCommand, splitCommand } from './command-words'

export interface ConverterRow {
  name: string
  decode: string
  encode: string
}

/** The user's programs as lines of text. */
export interface ProgramForm {
  /** Of the open project's game. */
  launch: string
  converters: ConverterRow[]
}

/** A converter that the project names, and that the user has yet to define, gets an empty row. */
export function toForm(programs: Programs, settings: ProjectSettings | undefined): ProgramForm {
  const converters = Object.entries(programs.converters ?? {}).map(([name, { decode, encode = [] }]) => ({
    name,
    decode: joinCommand(decode),
    encode: joinCommand(encode),
  }))
  const wanted = settings?.save.converter
  if (wanted !== undefined && !converters.some(({ name }) => name === wanted))
    converters.push({ name: wanted, decode: '', encode: '' })
  return { launch: joinCommand(launchEntryOf(programs, settings?.name ?? '')?.[1] ?? []), converters }
}

export function fromForm(form: ProgramForm, stored: Programs, game: string | undefined): Programs {
  const rows = form.converters.filter(({ decode, encode }) => (decode + encode).trim() !== '')
  const converters = rows.map((row) => {
    const name = row.name.trim()
    const before = stored.converters?.[name]
    const decode = wordsOf(row.decode, before?.decode)
    if (!name || !decode) throw new StudioError('usage', 'A converter needs a name and a decode command.')
    if (rows.some((other) => other !== row && other.name.trim() === name))
      throw new StudioError('usage', `Two converters are named "${name}".`)
    return [name, { ...before, decode, encode: wordsOf(row.encode, before?.encode) }] as const
  })
  const [key = game, before] = launchEntryOf(stored, game ?? '') ?? []
  const launch = wordsOf(form.launch, before)
  const launchCommands = Object.entries(stored.launchCommands ?? {}).filter(([name]) => name !== key)
  if (key !== undefined && launch) launchCommands.push([key, launch])
  return { converters: recordOf(converters), launchCommands: recordOf(launchCommands) }
}

/** A line cannot hold every argument, such as one with a quote in it, so an untouched command stays as it was. */
function wordsOf(line: string, before: string[] = []): string[] | undefined {
  const words = line === joinCommand(before) ? before : splitCommand(line)
  return words.length > 0 ? words : undefined
}

function recordOf<Value>(entries: readonly (readonly [string, Value])[]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}
