import { z } from 'zod'
import { listOf } from '../../base/wording'
import type { GvasForm } from '../gvas/form'
import { pathPattern } from './fields'

export const ENCODINGS = ['utf-8', 'utf-16le', 'utf-16be'] as const
const WRAPPERS = [
  'gzip',
  'zlib',
  'deflate',
  'base64',
  'base64url',
  'lz-string',
  'byte-text',
  'json-string',
] as const

/** Everything about a save file that is not its JSON. An empty form is plain JSON in UTF-8. */
export const saveFormSchema = z.looseObject({
  fileName: z
    .string()
    .optional()
    .describe(
      'What an export into a folder is called. {name} is the preset, and {rule-id} the value of that strip rule.',
    ),
  wrappers: z
    .array(z.enum(WRAPPERS))
    .optional()
    .describe(
      'What the text is packed in, outermost first. `lz-string` is the base64 form of that library, `byte-text` is UTF-8 with one character for each byte, and `json-string` is a JSON string that holds the save.',
    ),
  encoding: z.enum(ENCODINGS).optional().describe('The default is utf-8.'),
  byteOrderMark: z.boolean().optional(),
  header: z.string().optional().describe('The lines before the JSON, with their line ends.'),
  lines: z.boolean().optional().describe('One object per line. The payload is the array of them.'),
  bareKeys: z.boolean().optional().describe('Integer keys are written without quotes.'),
  quotedKeys: z
    .array(pathPattern)
    .optional()
    .describe('The objects whose integer keys keep their quotes despite `bareKeys`.'),
  indent: z
    .string()
    .regex(/^[ \t]*$/, 'an indent is made of spaces or tabs')
    .optional()
    .describe(`"" puts the JSON on one line. The default is the payload's own layout.`),
  lineEnd: z.enum(['\n', '\r\n']).optional(),
  trailer: z
    .string()
    .regex(/^[ \t\r\n\0]*$/, 'a trailer is made of white space and NUL characters')
    .optional()
    .describe('The line end or NUL characters after the JSON.'),
})

export type SaveForm = z.infer<typeof saveFormSchema> & {
  /** Of a binary Unreal save. It is kept in form.json, never in the project file. */
  gvas?: GvasForm | undefined
}
export type Encoding = (typeof ENCODINGS)[number]
export type Wrapper = (typeof WRAPPERS)[number]

export interface DecodedSave {
  /** Valid JSON. */
  text: string
  form: SaveForm
}

/** What sets a form apart from plain JSON, in words. Layout is left out, since no reader minds it. */
export function describeForm(form: SaveForm): string[] {
  return [
    ...(form.wrappers ?? []),
    form.gvas && `${form.gvas.packing ? 'compressed ' : ''}Unreal binary (GVAS)`,
    form.encoding && form.encoding !== 'utf-8' && form.encoding.toUpperCase(),
    form.byteOrderMark && 'a byte order mark',
    form.header && 'a header line',
    form.lines && 'one object per line',
    form.bareKeys && 'bare integer keys',
    form.trailer?.includes('\0') && 'a trailing NUL',
  ].filter((trait) => typeof trait === 'string' && trait !== '') as string[]
}

/** What a file has that the project's form lacks. Encodings are left out: a game that reads one reads the others. */
export function extraTraits(file: SaveForm, project: SaveForm): string[] {
  const structureOf = ({ wrappers, lines, bareKeys }: SaveForm): string[] =>
    describeForm({ wrappers, lines, bareKeys })
  return structureOf(file).filter((trait) => !structureOf(project).includes(trait))
}

/** How a file differs from the project's form. A header may name the player, so it is neither quoted nor remembered. */
export function formNotes(file: SaveForm, project: SaveForm): string[] {
  const note = (traits: string[], result: string): string[] =>
    traits.length > 0 ? [`This file has ${listOf(traits)}, unlike the project's save.form. ${result}`] : []
  const hasOtherHeader = file.header && file.header.trim() !== project.header?.trim()
  const header = hasOtherHeader ? [project.header ? 'another header line' : 'a header line'] : []
  return [
    ...note(extraTraits(file, project), 'The preset remembers that for its exports.'),
    ...note(header, 'An export follows the project.'),
  ]
}
