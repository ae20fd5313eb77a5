import { z } from 'zod'
import type { TextMerge } from '../diff/merge/merge-text'
import type { CapturePreview, CaptureResult, CaptureReview } from '../operations/capture/report'
import { call } from './call'

export const choicesSchema = z.record(z.string(), z.enum(['ours', 'theirs']))

const choosing = z.object({
  saveId: z.string(),
  choices: choicesSchema,
  replace: z.boolean(),
})

export const recaptureCalls = {
  /** Plans the capture of a held save. There is nothing to review for a preset that has no payload. */
  reviewRecapture: call(
    z.object({ saveId: z.string(), name: z.string(), strip: z.array(z.string()).optional() }),
  ).returns<CaptureReview | null>(),
  previewRecapture: call(choosing).returns<CapturePreview>(),
  applyRecapture: call(choosing.extend({ yes: z.boolean() })).returns<CaptureResult>(),
  /** Merges three texts of a payload. The page cannot, since finding the conflicts takes a check against the schema. */
  mergePayloads: call(
    z.object({ base: z.string(), ours: z.string(), theirs: z.string() }),
  ).returns<TextMerge>(),
}
