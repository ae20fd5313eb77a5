import { z } from 'zod'
import type { WriteResult } from '../formats/preset/stored'
import type { ConflictReview, ResolutionPreview } from '../operations/vcs/conflict'
import type { LibraryDiff } from '../operations/vcs/library-diff'
import type { RevisionChoice, VcsStatus } from '../operations/vcs/status'
import { call } from './call'
import { choicesSchema } from './recapture'

const choosing = z.object({ reviewId: z.string(), choices: choicesSchema })

export const vcsCalls = {
  /** `null` for a project that git does not keep. */
  vcsStatus: call(z.void()).returns<VcsStatus | null>(),
  setUpGit: call(z.void()).returns<Pick<WriteResult, 'written'>>(),
  listRevisions: call(z.void()).returns<RevisionChoice[]>(),
  diffSince: call(z.object({ revision: z.string() })).returns<LibraryDiff>(),
  /** `null` if the preset is no longer in conflict. */
  reviewConflict: call(z.object({ name: z.string() })).returns<
    (ConflictReview & { reviewId: string }) | null
  >(),
  previewResolution: call(choosing).returns<ResolutionPreview>(),
  resolveConflict: call(choosing).returns<WriteResult>(),
}
