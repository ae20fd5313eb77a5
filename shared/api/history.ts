import { z } from 'zod'
import type { PresetVersion, RestoreResult, Trash } from '../formats/preset/history'
import { comparandSchema, type DiffReport } from '../operations/capture/comparand'
import { call } from './call'

const named = z.object({ name: z.string() })

export const historyCalls = {
  compare: call(z.object({ before: comparandSchema, after: comparandSchema })).returns<DiffReport>(),
  /** Newest first. */
  listVersions: call(named).returns<PresetVersion[]>(),
  lastGoodVersion: call(named).returns<PresetVersion | null>(),
  listTrash: call(z.void()).returns<Trash>(),
  restoreDeleted: call(z.object({ id: z.string() })).returns<RestoreResult>(),
  restoreVersion: call(named.extend({ version: z.int() })).returns<RestoreResult>(),
}
