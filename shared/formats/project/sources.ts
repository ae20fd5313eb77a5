import { z } from 'zod'
import { pathPattern } from './fields'

const variableName = z.string().regex(/^[A-Za-z_]\w*$/, 'name an environment variable, not its value')
const PLUGIN_LIBRARY = '/Script/PresetStudio.Default__PresetStudioLibrary'
const PLUGIN_STATUS = 'GetStatus'
const PLUGIN_DESCRIBE = 'Describe'

const label = z.string().optional().describe('What the editor calls this source.')

const folderSourceSchema = z.looseObject({
  type: z.literal('folder'),
  label,
  path: z
    .string()
    .min(1)
    .describe('Relative to the project. It may start with ~ and name environment variables as ${NAME}.'),
  files: z
    .string()
    .default('*.json')
    .describe('Which files are saves. * is any part of a name, and "*/save.json" looks one folder down.'),
  layout: z
    .literal('pulse-save')
    .optional()
    .describe('The folder holds the slots of the Pulse Save plugin. `entry` then stands in for `files`.'),
  entry: z
    .string()
    .min(1)
    .optional()
    .meta({ default: 'Game.sav', description: "The save within a Pulse Save slot's folder." }),
  thumbnailFile: z
    .string()
    .regex(/^[^/\\]+$/, 'name a file beside the save, with no folder')
    .optional()
    .describe("A picture beside each save. The default is the save's own name with .jpg or .png."),
  thumbnailPath: pathPattern.optional().describe('A picture inside the save, as base64 or a list of bytes.'),
})

const restSourceSchema = z.looseObject({
  type: z.literal('rest'),
  label,
  url: z
    .string()
    .regex(/^https?:\/\/[^/?#@{]+[/?].*\{id\}/, 'write an http or https URL with {id} after the host')
    .refine((url) => z.url().safeParse(url).success, 'is not a URL')
    .describe('Where a GET returns one character, with {id} in place of its id.'),
  credentialEnv: variableName.optional().describe('The environment variable that holds the credential.'),
  credentialHeader: z
    .string()
    .regex(/^[\w-]+$/, 'a header name has only letters, digits and hyphens')
    .optional()
    .describe('Sends the credential as it is in this header. The default is "Authorization: Bearer ...".'),
  savePath: pathPattern.default('').describe('A JSON Pointer to the save, where the reply wraps it.'),
})

const unrealSourceSchema = z.looseObject({
  type: z.literal('unreal'),
  label,
  host: z
    .string()
    .regex(/^[\w.-]+$/, 'write a host name or an IPv4 address')
    .refine((host) => z.url().safeParse(`http://${host}`).success, 'is not a host name')
    .default('127.0.0.1'),
  port: z.int().min(1).max(65535).default(30010).describe('Of the Remote Control HTTP server.'),
  objectPath: z.string().min(1).default(PLUGIN_LIBRARY),
  functions: z
    .looseObject({
      status: z.string().default(PLUGIN_STATUS),
      capture: z.string().default('Capture'),
      play: z.string().default('Play'),
      describe: z.string().default(PLUGIN_DESCRIBE),
    })
    .prefault({}),
  passphraseEnv: variableName.optional().describe('The environment variable that holds the passphrase.'),
})

/** A place that saves come from, besides the games that announce themselves. */
export const sourceSchema = z.discriminatedUnion('type', [
  folderSourceSchema,
  restSourceSchema,
  unrealSourceSchema,
])

export type SourceSettings = z.infer<typeof sourceSchema>
export type SourceOf<Type extends SourceSettings['type']> = Extract<SourceSettings, { type: Type }>

/**
 * Whether a source can safely be asked for its status and description. A project could otherwise make the studio call
 * any engine function.
 */
export function hasStockStatus({ objectPath, functions }: SourceOf<'unreal'>): boolean {
  return (
    objectPath === PLUGIN_LIBRARY &&
    functions.status === PLUGIN_STATUS &&
    functions.describe === PLUGIN_DESCRIBE
  )
}
