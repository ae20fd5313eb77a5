import type { Handlers } from '#shared/api/call'
import type { draftCalls } from '#shared/api/drafts'
import { adoptDrafts, baseOnDisk, dropDraft, keepDraft, listDrafts } from '../drafts'
import type { Session } from '../session'

export function draftHandlers(session: Session): Handlers<typeof draftCalls> {
  return {
    listDrafts({ tab, openTabs }) {
      adoptDrafts(session.project, tab, openTabs)
      return listDrafts(session.project, tab)
    },
    keepDraft({ base, tab, ...edits }) {
      base ??= baseOnDisk(session.project, edits)
      if (base) keepDraft(session.project, { ...edits, base }, tab)
      return base !== undefined
    },
    dropDraft: ({ name, tab }) => void dropDraft(session.project, name, tab),
  }
}
