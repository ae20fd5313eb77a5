import { z } from 'zod'
import { call } from './call'
import { presetEditsSchema } from './library'

/** Unsaved edits, with the texts that they started from, which a merge needs if the files change meanwhile. */
export const draftSchema = presetEditsSchema.extend({
  base: z.object({ cardText: z.string(), payloadText: z.string() }),
})

export type Draft = z.infer<typeof draftSchema>

export const draftCalls = {
  listDrafts: call(z.void()).returns<Draft[]>(),
  keepDraft: call(draftSchema).returns<undefined>(),
  dropDraft: call(z.object({ name: z.string() })).returns<undefined>(),
}
