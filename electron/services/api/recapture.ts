import type { Handlers } from '#shared/api/call'
import type { recaptureCalls } from '#shared/api/recapture'
import { StudioError } from '#shared/errors'
import { applyCapture } from '../capture/apply'
import { planCapture, previewCapture, type CapturePlan } from '../capture/plan'
import { heldSave } from '../sources/held-saves'
import type { Session } from './session'

export function recaptureHandlers(session: Session): Handlers<typeof recaptureCalls> {
  /** Choices go by the ids of one plan, so the plan under review has to stay. */
  let underReview: { ticket: string; plan: CapturePlan } | undefined
  session.whileProjectOpen(() => () => (underReview = undefined))

  function planOf(ticket: string): CapturePlan {
    if (underReview?.ticket !== ticket)
      throw new StudioError('file-changed', 'This review is out of date, so nothing was written.')
    return underReview.plan
  }

  return {
    async reviewRecapture({ ticket, name, strip }) {
      const plan = await planCapture(session.project, { name, strip, save: heldSave(ticket) })
      underReview = { ticket, plan }
      return plan.recapture?.review ?? null
    },
    previewRecapture({ ticket, ...options }) {
      const { payload, ...preview } = previewCapture(planOf(ticket), options)
      return preview
    },
    async applyRecapture({ ticket, ...options }) {
      const result = await applyCapture(session.project, planOf(ticket), options)
      underReview = undefined
      return result
    },
  }
}
