import { z } from 'zod'
import { hostAccessSchema, type ApprovedHost } from '../formats/hosts'
import type { CaptureResult } from '../operations/capture/report'
import type { SaveListing, SaveSummary } from '../operations/sources/folder-save'
import { saveSourceSchema, type SourceSummary } from '../operations/sources/save-source'
import type { Question } from '../setup/questions/question'
import type { StrippedPlace } from '../strip/report'
import { call } from './call'

/** A save that has been read, and that the services hold until it is released. */
export interface HeldSave {
  saveId: string
  origin: string
  /** A data URL. */
  thumbnail?: string
}

/** What a held save would be once stripped. */
export interface StripPreview {
  summary: SaveSummary
  stripped: StrippedPlace[]
  questions: Question[]
  notes: string[]
}

const held = z.object({ saveId: z.string() })
/** The optional rules to apply, and the existing preset that the save is for. */
const stripChoice = z.object({ strip: z.array(z.string()).optional(), preset: z.string().optional() })

export const sourceCalls = {
  listSources: call(z.void()).returns<SourceSummary[]>(),
  listFolderSaves: call(z.object({ source: z.string() })).returns<SaveListing>(),
  /** A data URL. */
  readFolderThumbnail: call(z.object({ source: z.string(), save: z.string() })).returns<string | null>(),
  holdSave: call(stripChoice.extend({ source: saveSourceSchema })).returns<HeldSave>(),
  releaseSave: call(held).returns<undefined>(),
  previewStrip: call(held.extend(stripChoice.shape)).returns<StripPreview>(),
  captureNewPreset: call(
    held.extend({ strip: z.array(z.string()), name: z.string(), withIcon: z.boolean() }),
  ).returns<CaptureResult>(),
  listHosts: call(z.void()).returns<ApprovedHost[]>(),
  approveHost: call(hostAccessSchema).returns<ApprovedHost[]>(),
  revokeHost: call(z.object({ origin: z.string() })).returns<ApprovedHost[]>(),
}
