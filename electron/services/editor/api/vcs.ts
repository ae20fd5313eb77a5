import type { Handlers } from '#shared/api/call'
import type { vcsCalls } from '#shared/api/vcs'
import { StudioError } from '#shared/base/errors'
import { randomUUID } from 'node:crypto'
import type { Resolution } from '../../vcs/resolution'
import { applyResolutions, planResolutions, previewResolution } from '../../vcs/resolve'
import { diffSince } from '../../vcs/review'
import { revisionChoices } from '../../vcs/revision'
import { setUpGit } from '../../vcs/setup'
import { vcsStatus } from '../../vcs/status'
import type { Session } from '../session'

export function vcsHandlers(session: Session): Handlers<typeof vcsCalls> {
  /** Choices go by the ids of one plan, so the plan under review has to stay. */
  let underReview: { reviewId: string; plan: Resolution } | undefined
  session.whileProjectOpen(() => () => (underReview = undefined))

  function planOf(reviewId: string): Resolution {
    if (underReview?.reviewId !== reviewId)
      throw new StudioError('file-changed', 'This review is out of date, so nothing was written.')
    return underReview.plan
  }

  return {
    vcsStatus: async () => (await vcsStatus(session.project)) ?? null,
    setUpGit: () => setUpGit(session.project),
    listRevisions: () => revisionChoices(session.project),
    diffSince: ({ revision }) => diffSince(session.project, revision),
    async reviewConflict({ name }) {
      const [plan] = await planResolutions(session.project, [name])
      if (!plan) return null
      underReview = { reviewId: randomUUID(), plan }
      return {
        reviewId: underReview.reviewId,
        name,
        sides: plan.sides,
        decisions: plan.decisions,
        kept: plan.kept,
      }
    },
    previewResolution({ reviewId, choices }) {
      const { changes, ...preview } = previewResolution(planOf(reviewId), { choices })
      return preview
    },
    resolveConflict: ({ reviewId, choices }) =>
      applyResolutions(session.project, [planOf(reviewId)], { choices }),
  }
}
