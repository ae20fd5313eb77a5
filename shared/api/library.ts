import { z } from 'zod'
import type { Splice } from '../base/splice'
import { AVAILABILITIES } from '../formats/preset/availability'
import type { PresetOutcome, PresetSummary, StoredPreset, WriteResult } from '../formats/preset/stored'
import { call } from './call'

/** A folder of the library. It may be no valid preset name, since anybody can make a folder. */
export const folderName = z.string().regex(/^[^./\\][^/\\]*$/)
const named = z.object({ name: folderName })

export const presetEditsSchema = named.extend({
  cardText: z.string(),
  payloadText: z.string(),
  /** Of the files that the edits started from. */
  hashes: z.record(z.string(), z.string().nullable()),
  /** A new icon as a data URL, or `null` to remove it. */
  icon: z.string().nullish(),
  /** The merge bases that go with the payload, after an undo across a recapture or a migration. */
  basesId: z.string().optional(),
})

export type PresetEdits = z.infer<typeof presetEditsSchema>

export const libraryCalls = {
  listPresets: call(z.void()).returns<PresetSummary[]>(),
  readPreset: call(named).returns<StoredPreset>(),
  /** A data URL. */
  readIcon: call(named).returns<string | null>(),
  savePreset: call(presetEditsSchema).returns<StoredPreset>(),
  editCards: call(
    z.object({
      names: z.array(folderName),
      set: z.object({ availability: z.enum(AVAILABILITIES) }).optional(),
      addLabels: z.array(z.string()).optional(),
      removeLabels: z.array(z.string()).optional(),
    }),
  ).returns<WriteResult & { presets: PresetOutcome[] }>(),
  createPreset: call(named).returns<WriteResult>(),
  duplicatePreset: call(named.extend({ newName: z.string() })).returns<WriteResult>(),
  renamePreset: call(named.extend({ newName: z.string() })).returns<WriteResult>(),
  deletePresets: call(z.object({ names: z.array(folderName) })).returns<WriteResult>(),
  /** Puts a preset before another in the menu, or last. */
  movePreset: call(named.extend({ before: z.string().optional() })).returns<WriteResult>(),
  undoChange: call(z.object({ changeId: z.string() })).returns<WriteResult>(),
}

/** Sending megabytes takes several frames, so the calls that follow each edit send only what it changed. */
export const spliceSchema: z.ZodType<Splice, Splice> = z.object({
  start: z.int().min(0),
  end: z.int().min(0),
  text: z.string(),
})
