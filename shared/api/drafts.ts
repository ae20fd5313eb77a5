import { z } from 'zod'
import { call } from './call'
import { presetEditsSchema, spliceSchema } from './library'

/** Unsaved edits, with the texts that they started from, which a merge needs if the files change meanwhile. */
export const draftSchema = presetEditsSchema.omit({ payloadText: true }).extend({
  payloadSplice: spliceSchema,
  base: z.object({ cardText: z.string(), payloadText: z.string(), basesId: z.string().optional() }),
})

export type Draft = z.infer<typeof draftSchema>

/** Each open tab has a number, and keeps its drafts apart from the others'. The desktop window is tab 0. */
const tab = z.int().min(0).default(0)

export const draftCalls = {
  /** The tab's own drafts, after it has taken over those of tabs that are not open. */
  listDrafts: call(z.object({ tab, openTabs: z.array(z.int()).default([]) }).prefault({})).returns<Draft[]>(),
  /** Without a `base`, the files on disk are the base. False, and nothing kept, if they have changed. */
  keepDraft: call(draftSchema.partial({ base: true }).extend({ tab })).returns<boolean>(),
  dropDraft: call(z.object({ name: z.string(), tab })).returns<undefined>(),
}
