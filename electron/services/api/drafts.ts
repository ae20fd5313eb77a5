import type { Handlers } from '#shared/api/call'
import type { draftCalls } from '#shared/api/drafts'
import { dropDraft, keepDraft, listDrafts } from '../editor/drafts'
import type { Session } from './session'

export function draftHandlers(session: Session): Handlers<typeof draftCalls> {
  return {
    listDrafts: () => listDrafts(session.project),
    keepDraft: (draft) => void keepDraft(session.project, draft),
    dropDraft: ({ name }) => void dropDraft(session.project, name),
  }
}
