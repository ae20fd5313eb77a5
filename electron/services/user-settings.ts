import { join } from 'node:path'
import { z } from 'zod'
import { inFile } from '#shared/errors'
import { FORMAT_VERSION, parseFormat } from '#shared/format'
import { asNewFile } from '#shared/json/layout'
import { approvedHostSchema } from '#shared/sources/hosts'
import { readIfPresent, replaceFile } from './files/disk'
import { decodeText } from './saves/text'
import { userFolder } from './user-folder'

/** Whatever runs a command or trusts a host belongs here, never in a project, which anyone may have written. */
export const userSettingsSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSION).default(FORMAT_VERSION),
    checkoutCommand: z
      .array(z.string())
      .optional()
      .describe(
        'A program and its arguments, such as ["p4", "edit"]. It is run without a shell, with the read-only files appended.',
      ),
    approvedHosts: z.array(approvedHostSchema).optional(),
  })
  .meta({ title: 'Preset Studio user settings (settings.json)' })

export type UserSettings = z.infer<typeof userSettingsSchema>

export function userSettingsFile(): string {
  return join(userFolder(), 'settings.json')
}

export function readUserSettings(): UserSettings {
  const file = userSettingsFile()
  const bytes = readIfPresent(file)
  return inFile(file, () => parseFormat(userSettingsSchema, bytes ? decodeText(bytes).text : '{}'))
}

/** A settings file that cannot be read is refused, never overwritten. */
export function updateUserSettings(changes: Partial<UserSettings>): UserSettings {
  const settings = { ...readUserSettings(), ...changes }
  replaceFile(userSettingsFile(), asNewFile(JSON.stringify(settings)))
  return settings
}
