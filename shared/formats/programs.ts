// The programs that a user's settings name. A project can ask for one by name, but never says what it runs.

import { z } from 'zod'

const command = z.array(z.string()).min(1)

const converterSchema = z.looseObject({
  decode: command.describe("Turns the game's file into JSON, or into another form that the studio reads."),
  encode: command.optional().describe('The reverse. Without it, saves can be read but not written.'),
})

export const programsSchema = z.object({
  checkoutCommand: z
    .array(z.string())
    .optional()
    .describe(
      'A program and its arguments, such as ["p4", "edit"]. It is run without a shell, with the read-only files appended. With p4, or a wrapper that has p4 in its name, files are also added, moved and deleted.',
    ),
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
