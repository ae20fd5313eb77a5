import { z } from 'zod'
import type { Splice } from '../splice'

/** Sending megabytes takes several frames, so the calls that follow each edit send only what it changed. */
export const spliceSchema: z.ZodType<Splice, Splice> = z.object({
  start: z.int().min(0),
  end: z.int().min(0),
  text: z.string(),
})
