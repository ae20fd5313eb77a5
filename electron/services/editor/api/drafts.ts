import type { Handlers } from '#shared/api/call'
import type { draftCalls } from '#shared/api/drafts'
import { baseOnDisk, dropDraft, keepDraft, listDrafts } from '../drafts'
import type { Session } from '../session'

export function draftHandlers(session: Session): Handlers<typeof draftCalls> {
  return {
    listDrafts: () => listDrafts(session.project),
    keepDraft({ base, ...edits }) {
      base ??= baseOnDisk(session.project, edits)
      if (base) keepDraft(session.project, { ...edits, base })
      return base !== undefined
    },
    dropDraft: ({ name }) => void dropDraft(session.project, name),
  }
}
