// form.json: the form of save file that a preset was captured in, or that a project was set up from.

import { z } from 'zod'
import { FORMAT_VERSIONS, parseFormat } from '../format'
import { gvasFormSchema } from '../gvas/form'
import { headerOf, withTypesOf } from '../gvas/gvas'
import { saveFormSchema, type DecodedSave, type SaveForm } from '../project/save-form'

const { wrappers, lines, bareKeys } = saveFormSchema.shape

// Strict, and without the parts of a form that can name a player: a header line, and paths.
export const storedFormSchema = z
  .strictObject({
    formatVersion: z.literal(FORMAT_VERSIONS.form),
    wrappers,
    lines,
    bareKeys,
    gvas: gvasFormSchema.optional(),
  })
  .meta({ title: 'Preset Studio save form (form.json)' })

export type StoredForm = Omit<z.infer<typeof storedFormSchema>, 'formatVersion'>

export function parseStoredForm(text: string): StoredForm {
  const form = storedPartOf(parseFormat(storedFormSchema, text))
  if (form.gvas) headerOf(form.gvas)
  return form
}

export function storedPartOf({ wrappers, lines, bareKeys, gvas }: SaveForm): StoredForm {
  return { wrappers, lines, bareKeys, gvas }
}

/** Each field of a struct has one line, so that version control shows and merges them one by one. */
export function storedFormText(form: StoredForm): string {
  const layOut = (value: unknown, level: number): string => {
    if (typeof value !== 'object' || value === null || Array.isArray(value) || level === 4)
      return JSON.stringify(value)
    const indent = '  '.repeat(level)
    const fields = Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .map(([key, field]) => `\n${indent}  ${JSON.stringify(key)}: ${layOut(field, level + 1)}`)
    return `{${fields.join(',')}\n${indent}}`
  }
  const stored = storedFormSchema.parse({ formatVersion: FORMAT_VERSIONS.form, ...storedPartOf(form) })
  return `${layOut(stored, 0)}\n`
}

/** `form`, knowing the property types of `others` too. A payload that mixes their values can then be written. */
export function knowing<Form extends StoredForm>(
  form: Form,
  others: readonly (StoredForm | undefined)[],
): Form {
  const known = others.flatMap((other) => other?.gvas ?? [])
  return form.gvas && known.length > 0 ? { ...form, gvas: withTypesOf(form.gvas, known) } : form
}

/** The form of the first binary save among `saves`, knowing the types of them all and of `earlier`. */
export function binaryFormOf(saves: readonly DecodedSave[], earlier?: StoredForm): StoredForm | undefined {
  const [first, ...others] = saves.map(({ form }) => storedPartOf(form)).filter(({ gvas }) => gvas)
  // Its strings are not those of any preset.
  const gvas = first?.gvas && { ...first.gvas, oddStrings: undefined }
  return first && knowing({ ...first, gvas }, [...others, earlier])
}

/** The merge of two recaptures. It never conflicts: the file's frame is one side's, and the types are those of both. */
export function mergedFormText(texts: { base?: string | undefined; ours: string; theirs: string }): string {
  const [ours, theirs] = [parseStoredForm(texts.ours), parseStoredForm(texts.theirs)]
  const base = texts.base === undefined ? undefined : parseStoredForm(texts.base)
  const isTheirsNewer = theirs.gvas && (!ours.gvas || ours.gvas.header === base?.gvas?.header)
  return storedFormText(isTheirsNewer ? knowing(theirs, [ours]) : knowing(ours, [theirs]))
}
