import { z } from 'zod'

export const exportSchema = z.object({
  name: z.string(),
  out: z.string().min(1),
  keepStripped: z.boolean().optional(),
  /** Overwrites a file that is not a save of this game. */
  force: z.boolean().optional(),
})

export type ExportOptions = z.infer<typeof exportSchema>

export interface ExportResult {
  name: string
  /** The one file, as an absolute path. */
  written: string[]
  /** The file form in words; empty for plain JSON. */
  form: string[]
  /** The ids of the strip rules whose places got fresh values. */
  renewed: string[]
  notes: string[]
}
