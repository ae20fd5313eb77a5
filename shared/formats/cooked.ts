import { z } from 'zod'
import { FORMAT_VERSIONS } from './format'
import { AVAILABILITIES, TARGETS } from './preset/availability'
import { fieldValueSchema } from './preset/fields'

export const MANIFEST_FILE = 'manifest.json'

/** What follows the payload in a preset's file. The first release wrote line breaks, which version control may change. */
export const COOKED_ENDINGS = ['}', '\n}\n'] as const

const cookedFileName = z.string().regex(/^Preset_[A-Za-z0-9_-]+\.(json|png|jpg|sav)$/)

const menuCard = {
  displayName: z.string(),
  description: z.string(),
  icon: cookedFileName.nullable(),
  classTag: z.string(),
  availability: z.enum(AVAILABILITIES).describe('Available for any preset that the build lists.'),
  translations: z
    .record(z.string(), z.object({ displayName: z.string().optional(), description: z.string().optional() }))
    .optional()
    .describe('By locale.'),
  fields: z.record(z.string(), fieldValueSchema).optional().describe("The project's own card fields."),
}

const manifestEntrySchema = z.object({
  name: z.string(),
  aliases: z.array(z.string()),
  file: cookedFileName,
  sha256: z.string().describe('Of the bytes of `file`.'),
  payloadOffset: z.int().min(0).describe('Where the payload starts in `file`, in bytes.'),
  payloadLength: z.int().min(0).describe('In bytes.'),
  payloadSha256: z.string().optional().describe('Of those bytes.'),
  ...menuCard,
  iconSha256: z.string().nullish().describe('Of the bytes of `icon`.'),
  saveFile: cookedFileName.optional().describe("The preset in the game's own binary form, where it has one."),
  saveSha256: z.string().optional().describe('Of the bytes of `saveFile`.'),
  listed: z.boolean().describe("Whether the target's menu shows this preset."),
})

export const manifestSchema = z
  .object({
    formatVersion: z.literal(FORMAT_VERSIONS.cooked),
    game: z.string(),
    target: z.enum(TARGETS),
    build: z.string().optional().describe('The named build that was cooked.'),
    defaultPreset: z.string().nullable(),
    presets: z.array(manifestEntrySchema).describe('In menu order.'),
  })
  .meta({ title: 'Preset Studio cooked manifest (manifest.json)' })

export const cookedPresetSchema = z
  .object({
    formatVersion: z.literal(FORMAT_VERSIONS.cooked),
    name: z.string(),
    ...menuCard,
    payload: z.unknown(),
  })
  .meta({ title: 'Preset Studio cooked preset (Preset_<Name>.json)' })

export type Manifest = z.infer<typeof manifestSchema>
export type ManifestEntry = z.infer<typeof manifestEntrySchema>
