import { z } from 'zod'
import type { StripRule } from '../../formats/project/strip-rules'

const RULE_CHOICES = ['always', 'optional', 'never'] as const
const ENCODED_CHOICES = ['remove', 'allow'] as const

export const fromSavesSchema = z.object({
  folder: z.string().min(1),
  from: z.array(z.string()).min(1),
  /** The default is the folder's name. */
  name: z.string().optional(),
  /** Overrides the proposal, by the id of a strip rule. */
  rules: z.record(z.string(), z.enum(RULE_CHOICES)).optional(),
  /** What becomes of a field with identity inside encoded data, by its path pattern. */
  encoded: z.record(z.string(), z.enum(ENCODED_CHOICES)).optional(),
  dryRun: z.boolean().optional(),
})

export type FromSavesOptions = z.infer<typeof fromSavesSchema>

/** What set-up made of the saves. It holds none of their values. */
export interface ProjectProposal {
  project: string
  /** Empty after a dry run. */
  written: string[]
  /** The file form in words; empty for plain JSON. */
  form: string[]
  saveVersion: number | undefined
  strip: StripRule[]
  /** The paths of the collections that have a unique key, and of the references to them. */
  uniqueKeys: string[]
  references: string[]
  tabs: string[]
  /** The fields that stop a capture until a rule removes or allows them. */
  encoded: string[]
  notes: string[]
}

/** Why a place should be stripped, and how. `optional` marks a doubtful one. */
export type Suspicion = Pick<StripRule, 'mode' | 'value' | 'optional' | 'search' | 'fresh' | 'keys'> & {
  reason: string
}
