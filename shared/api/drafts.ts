import { z } from 'zod'
import { call } from './call'
import { presetEditsSchema, spliceSchema } from './library'

/** Unsaved edits, with the texts that they started from, which a merge needs if the files change meanwhile. */
export const draftSchema = presetEditsSchema.omit({ payloadText: true }).extend({
  payloadSplice: spliceSchema,
  base: z.object({ cardText: z.string(), payloadText: z.string(), basesId: z.string().optional() }),
})

export type Draft = z.infer<typeof draftSchema>

export const draftCalls = {
  listDrafts: call(z.void()).returns<Draft[]>(),
  /** Without a `base`, the files on disk are the base. False, and nothing kept, if they have changed. */
  keepDraft: call(draftSchema.partial({ base: true })).returns<boolean>(),
  dropDraft: call(z.object({ name: z.string() })).returns<undefined>(),
}
