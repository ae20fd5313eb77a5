import { inFile } from '#shared/base/errors'
import { FORMAT_VERSIONS, parseFormat } from '#shared/formats/format'
import { approvedHostSchema } from '#shared/formats/hosts'
import { asStored, LATER_KEYS, sparingIgnored } from '#shared/formats/later-keys'
import { programsSchema } from '#shared/formats/programs'
import { asNewFile } from '#shared/json/layout'
import { join } from 'node:path'
import { z } from 'zod'
import { readIfPresent, replaceFile } from './files/disk'
import { decodeText } from './files/text'
import { userFolder } from './install'

/** Whatever runs a command or trusts a host belongs here, never in a project, which anyone may have written. */
export const userSettingsSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSIONS.userSettings).default(FORMAT_VERSIONS.userSettings),
    checkoutCommand: z
      .array(z.string())
      .optional()
      .describe(
        'A program and its arguments, such as ["p4", "edit"]. It is run without a shell, with the read-only files appended. With p4, or a wrapper that has p4 in its name, files are also added, moved and deleted.',
      ),
    ...programsSchema.shape,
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
  return inFile(file, () =>
    parseFormat(userSettingsSchema, bytes ? decodeText(bytes).text : '{}', LATER_KEYS.userSettings),
  )
}

/** A settings file that cannot be read is refused, never overwritten. */
export function updateUserSettings(changes: Partial<UserSettings>): UserSettings {
  const stored = readUserSettings()
  const settings = { ...stored, ...sparingIgnored(`In ${userSettingsFile()},`, stored, changes) }
  replaceFile(userSettingsFile(), asNewFile(JSON.stringify(asStored(settings))))
  return settings
}
