import type { Handlers } from '#shared/api/call'
import type { recaptureCalls } from '#shared/api/recapture'
import { StudioError } from '#shared/base/errors'
import { applyCapture } from '../../capture/apply'
import { planCapture, previewCapture, reviewOf, type CapturePlan } from '../../capture/plan'
import { mergePayloads } from '../../library/merge-payloads'
import { heldSave } from '../../sources/held-saves'
import type { Session } from '../session'

export function recaptureHandlers(session: Session): Handlers<typeof recaptureCalls> {
  /** Choices go by the ids of one plan, so the plan under review has to stay. */
  let underReview: { saveId: string; plan: CapturePlan } | undefined
  session.whileProjectOpen(() => () => (underReview = undefined))

  function planOf(saveId: string): CapturePlan {
    if (underReview?.saveId !== saveId)
      throw new StudioError('file-changed', 'This review is out of date, so nothing was written.')
    return underReview.plan
  }

  return {
    async reviewRecapture({ saveId, name, strip }) {
      const plan = await planCapture(session.project, { name, strip, save: heldSave(saveId) })
      underReview = { saveId, plan }
      return reviewOf(plan) ?? null
    },
    previewRecapture({ saveId, ...options }) {
      const { payload, ...preview } = previewCapture(planOf(saveId), options)
      return preview
    },
    async applyRecapture({ saveId, ...options }) {
      const result = await applyCapture(session.project, planOf(saveId), options)
      underReview = undefined
      return result
    },
    mergePayloads: (texts) => mergePayloads(session.project, texts),
  }
}
