import { z } from 'zod'
import { packOptionsSchema, type PackResult } from '../operations/export/pack'
import type { ImportOutcome } from '../operations/import/report'
import { call } from './call'

/** A dropped file has no path that a page may see, so its bytes are sent. */
const sentFileSchema = z.object({ path: z.string(), base64: z.string(), isChosen: z.boolean() })

export const sharingCalls = {
  importFiles: call(z.object({ files: z.array(sentFileSchema), strip: z.array(z.string()) })).returns<
    ImportOutcome[]
  >(),
  packPresets: call(packOptionsSchema).returns<PackResult>(),
}
