import { z } from 'zod'
import type { StripRule } from '../formats/project/strip-rules'
import type { Question } from './questions/question'
import { sheetOptionsSchema, type SheetProposal } from './sheet/proposal'

const RULE_CHOICES = ['always', 'optional', 'never'] as const
const ENCODED_CHOICES = ['remove', 'allow'] as const

export const fromSavesSchema = sheetOptionsSchema.extend({
  folder: z.string().min(1),
  from: z.array(z.string()).min(1),
  /** The default is the folder's name. */
  name: z.string().optional(),
  /** One of the user's converters, which reads the saves and which the project will name. */
  converter: z.string().min(1).optional(),
  /** Overrides the proposal, by the id of a strip rule or a question. */
  rules: z.record(z.string(), z.enum(RULE_CHOICES)).optional(),
  /** What becomes of a field with identity inside encoded data, by its path pattern. */
  encoded: z.record(z.string(), z.enum(ENCODED_CHOICES)).optional(),
  /** Tables to import, and to bind to the fields that hold their ids. */
  catalog: z.array(z.string()).optional(),
})

export type FromSavesOptions = z.infer<typeof fromSavesSchema>

/** What set-up made of the saves. It holds none of their identity. */
export interface ProjectProposal {
  project: string
  /** Empty after a dry run. */
  written: string[]
  /** The file form in words; empty for plain JSON. */
  form: string[]
  saveVersion: number | undefined
  strip: StripRule[]
  questions: Question[]
  /** The paths of the collections that have a unique key, and of the references to them. */
  uniqueKeys: string[]
  references: string[]
  tabs: string[]
  /** The imported tables, with the number of their entries. */
  tables: { table: string; entries: number }[]
  sheet: SheetProposal
  /** The fields that stop a capture until a rule removes or allows them. */
  encoded: string[]
  notes: string[]
}
