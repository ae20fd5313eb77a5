import { z } from 'zod'
import type { CookResult } from '../cooked/result'
import type { Finding } from '../findings/finding'
import { AVAILABILITIES, TARGETS } from '../preset/availability'
import { call } from './call'
import { presetEditsSchema } from './library'

export const checkCalls = {
  /** The findings of the project file, and of the named presets or else of all. */
  checkLibrary: call(z.object({ names: z.array(z.string()).optional() })).returns<Finding[]>(),
  /** Checks unsaved text, and offers quick fixes. Names that collide are left to `checkLibrary`. */
  checkDraft: call(presetEditsSchema.pick({ name: true, cardText: true, payloadText: true })).returns<
    Finding[]
  >(),
  cook: call(
    z.object({
      /** Absolute, or relative to the project. */
      out: z.string().min(1),
      target: z.enum(TARGETS),
      exclude: z.array(z.enum(AVAILABILITIES)),
      strict: z.boolean(),
      dryRun: z.boolean(),
    }),
  ).returns<CookResult>(),
}
