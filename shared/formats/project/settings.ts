import { z } from 'zod'
import { FORMAT_VERSIONS } from '../format'
import { cardFieldSchema } from '../preset/fields'
import { artSchema } from './art'
import { collectionSchema } from './collections'
import { pathPattern } from './fields'
import { migrationsSchema } from './migrations'
import { gameRuleSchema } from './rules'
import { saveFormSchema } from './save-form'
import { SEVERITIES } from './severity'
import { buildSchema, localeSchema } from './shipping'
import { sourceSchema } from './sources'
import { keptPlacesSchema, stripRuleSchema } from './strip-rules'
import { viewsSchema } from './views'

const saveSchema = z.looseObject({
  form: saveFormSchema.default({}).describe('How the game writes its save files, which export restores.'),
  converter: z
    .string()
    .min(1)
    .optional()
    .describe(
      "The name of a program that decodes and encodes the game's save files. Each user defines it in their own settings.",
    ),
  version: z
    .looseObject({ path: pathPattern, current: z.number() })
    .optional()
    .describe('Where a save states its version, and the version that the schema describes.'),
  recognize: z
    .array(pathPattern)
    .optional()
    .describe(
      "Fields that prove a file to be this game's save, even if it has few of the schema's other fields.",
    ),
  embeddedJson: z
    .array(pathPattern)
    .default([])
    .describe('Strings that hold JSON, which paths continue into.'),
  allowEncoded: z
    .array(pathPattern)
    .default([])
    .describe('Encoded fields that may keep identity inside them.'),
  keep: z
    .array(keptPlacesSchema)
    .optional()
    .describe('Game data that looks like identity or a clock time. No question is asked about it again.'),
  volatile: z
    .array(pathPattern)
    .default([])
    .describe('Values that change just by playing, which verify ignores.'),
  summary: z
    .looseObject({
      name: pathPattern.optional(),
      classTag: pathPattern.optional(),
      playTimeSeconds: pathPattern.optional(),
      location: pathPattern.optional(),
    })
    .default({})
    .describe('The fields that describe a save at a glance.'),
})

export const projectSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSIONS.project),
    name: z.string().min(1).describe("The game's name, as its bridge announces it."),
    schema: z.string().default('save.schema.json').describe("The JSON Schema of the game's save."),
    catalog: z.string().default('catalog.json').describe('The catalog, which need not exist.'),
    art: artSchema.optional(),
    classTable: z.string().default('classes').describe('The catalog table that class tags come from.'),
    ignoreCase: z.boolean().default(false).describe('The game reads keys, names and tags ignoring case.'),
    defaultPreset: z.string().optional(),
    builds: z.record(z.string(), buildSchema).optional().describe('Who gets which presets, by name.'),
    locales: z.array(localeSchema).optional().meta({
      title: 'Languages',
      description: 'The codes of those that cards are translated into, such as de or pt-BR.',
    }),
    cardFields: z
      .record(z.string(), cardFieldSchema)
      .optional()
      .describe("The team's own fields on every card, which are cooked."),
    save: saveSchema.prefault({}),
    strip: z.array(stripRuleSchema).default([]),
    collections: z.record(z.string(), collectionSchema).default({}),
    rules: z.array(gameRuleSchema).default([]),
    views: viewsSchema.prefault({}),
    sources: z.record(z.string(), sourceSchema).default({}).describe('Where else saves come from, by name.'),
    migrations: migrationsSchema.default([]).describe('How older saves become current ones, oldest first.'),
    severities: z
      .record(z.string(), z.enum(SEVERITIES))
      .default({})
      .describe('Changes the severity of a finding code.'),
  })
  .meta({ title: 'Preset Studio project (preset-project.json)' })

export type ProjectSettings = z.infer<typeof projectSchema>
