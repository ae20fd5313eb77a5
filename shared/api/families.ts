import { z } from 'zod'
import type { PresetOutcome, WriteResult } from '../formats/preset/stored'
import type { VariantDifference } from '../operations/families/differences'
import { axisSchema, type MatrixReport } from '../operations/families/matrix'
import { updateRequestSchema, type UpdateReport } from '../operations/families/update'
import { call } from './call'
import { folderName } from './library'

const unsavedVariant = z.object({ base: folderName, payloadText: z.string() })

export const familyCalls = {
  /** With no axes, one variant that is called `name`. Otherwise their names start with it. */
  createVariants: call(
    z.object({ from: folderName, name: z.string(), axes: z.array(axisSchema), dryRun: z.boolean() }),
  ).returns<MatrixReport>(),
  updateVariants: call(updateRequestSchema).returns<UpdateReport>(),
  /** Without a base, it unlinks them. */
  linkPresets: call(z.object({ names: z.array(folderName), base: folderName.optional() })).returns<
    WriteResult & { presets: PresetOutcome[] }
  >(),
  compareWithBase: call(unsavedVariant).returns<VariantDifference[]>(),
  /** Gives the text with the base's value there. Refuses if that is no longer one of the differences. */
  putBack: call(unsavedVariant.extend({ id: z.int(), messages: z.array(z.string()) })).returns<{
    payloadText: string
    notes: string[]
  }>(),
}
