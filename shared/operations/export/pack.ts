import { z } from 'zod'

export const packOptionsSchema = z.object({
  names: z.array(z.string()).min(1),
  out: z.string().min(1),
  /** Include the cards' notes. */
  notes: z.boolean().optional(),
  /** Overwrite a file that is not a pack. */
  force: z.boolean().optional(),
  dryRun: z.boolean().optional(),
})

export type PackOptions = z.infer<typeof packOptionsSchema>

export interface PackResult {
  names: string[]
  /** The paths inside the archive. */
  files: string[]
  /** The presets whose notes stayed behind. */
  withoutNotes: string[]
  /** What to know before the pack is sent. */
  notes: string[]
  /** Empty after a dry run. */
  written: string[]
}
