// The programs that a user's settings name. A project can ask for one by name, but never says what it runs.

import { z } from 'zod'

const command = z.array(z.string()).min(1)

const converterSchema = z.looseObject({
  decode: command.describe("Turns the game's file into JSON, or into another form that the studio reads."),
  encode: command.optional().describe('The reverse. Without it, saves can be read but not written.'),
})

export const programsSchema = z.object({
  converters: z
    .record(z.string(), converterSchema)
    .optional()
    .describe(
      "By the name in a project's save.converter. Each command is a program and its arguments, run without a shell, from standard input to standard output.",
    ),
  launchCommands: z
    .record(z.string(), command)
    .optional()
    .describe("The program and arguments that start a game, by the name in the game's project."),
})

export type Programs = z.infer<typeof programsSchema>
export type Converter = z.infer<typeof converterSchema>

/** The key and the command that start a game, whose name may be written in any case. */
export function launchEntryOf(
  { launchCommands = {} }: Programs,
  game: string,
): [string, string[]] | undefined {
  return Object.entries(launchCommands).find(([name]) => name.toLowerCase() === game.toLowerCase())
}
