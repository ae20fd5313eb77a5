import { z } from 'zod'
import { hostAccessSchema, type ApprovedHost } from '../formats/hosts'
import type { CaptureResult } from '../operations/capture/report'
import type { SaveListing, SaveSummary } from '../operations/sources/folder-save'
import { saveSourceSchema, type SourceSummary } from '../operations/sources/save-source'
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
  notes: string[]
}

const held = z.object({ saveId: z.string() })
const stripChoice = held.extend({ strip: z.array(z.string()) })

export const sourceCalls = {
  listSources: call(z.void()).returns<SourceSummary[]>(),
  listFolderSaves: call(z.object({ source: z.string() })).returns<SaveListing>(),
  /** A data URL. */
  readFolderThumbnail: call(z.object({ source: z.string(), save: z.string() })).returns<string | null>(),
  holdSave: call(saveSourceSchema).returns<HeldSave>(),
  releaseSave: call(held).returns<undefined>(),
  previewStrip: call(stripChoice).returns<StripPreview>(),
  captureNewPreset: call(
    stripChoice.extend({ name: z.string(), withIcon: z.boolean() }),
  ).returns<CaptureResult>(),
  listHosts: call(z.void()).returns<ApprovedHost[]>(),
  approveHost: call(hostAccessSchema).returns<ApprovedHost[]>(),
  revokeHost: call(z.object({ origin: z.string() })).returns<ApprovedHost[]>(),
}
