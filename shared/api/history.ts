import { z } from 'zod'
import type { PresetVersion, TrashedPreset } from '../formats/preset/history'
import type { WriteResult } from '../formats/preset/stored'
import { comparandSchema, type DiffReport } from '../operations/capture/comparand'
import { call } from './call'

const named = z.object({ name: z.string() })

export const historyCalls = {
  compare: call(z.object({ before: comparandSchema, after: comparandSchema })).returns<DiffReport>(),
  /** Newest first. */
  listVersions: call(named).returns<PresetVersion[]>(),
  lastGoodVersion: call(named).returns<PresetVersion | null>(),
  listTrash: call(z.void()).returns<TrashedPreset[]>(),
  restoreVersion: call(named.extend({ version: z.int() })).returns<WriteResult>(),
}
