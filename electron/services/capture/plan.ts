import { StudioError } from '#shared/base/errors'
import type { ErrorFinder } from '#shared/diff/merge/clashes'
import { changesAndLosses } from '#shared/diff/merge/heavy-loss'
import { Merge, type Choices } from '#shared/diff/merge/merge'
import type { Card } from '#shared/formats/preset/card'
import { CAPTURE_FILE, CARD_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import { assertValidName, withoutAssetPrefix } from '#shared/formats/preset/name'
import type { FileHashes } from '#shared/formats/preset/stored'
import type { CapturePreview, CaptureReview } from '#shared/operations/capture/report'
import { redirected } from '#shared/payload/catalog-ids'
import type { Payload } from '#shared/payload/payload'
import { driftNotes } from '#shared/setup/schema-update/drift'
import { loadErrorFinder } from '../library/error-finder'
import { PresetFiles } from '../library/preset-files'
import { assertUnlocked, findPreset } from '../library/read'
import type { Project } from '../project/project'
import type { ObtainedSave } from '../sources/read-save'
import { readConsistently } from '../storage/commit'
import { alignVersions } from './align-versions'
import { chooseBase } from './base'
import { rememberedStripRules, stripSave, type StrippedSave } from './strip-save'

export interface CaptureRequest {
  /** A preset to refresh, or the name of a new one. */
  name: string
  save: ObtainedSave
  /** The optional strip rules to apply and remember. The default is those that the preset remembers. */
  strip?: readonly string[] | undefined
  /** More of them, on top of that default. */
  alsoStrip?: readonly string[] | undefined
  /** Do not make the thumbnail the icon of a new preset. */
  withoutIcon?: boolean | undefined
  /** The payload will be dropped, so it need not be one that can be migrated. */
  replace?: boolean | undefined
}

export interface CaptureOptions {
  /** Take the capture as it is, and drop the payload's edits. */
  replace?: boolean | undefined
  /** Decides the conflicts that `choices` leaves open. */
  prefer?: 'game' | 'edits' | undefined
  choices?: Choices | undefined
  /** Accept a heavy loss. */
  yes?: boolean | undefined
}

/** A capture that has been stripped and compared, but not written. It holds no identity. */
export interface CapturePlan extends Omit<ObtainedSave, 'text'> {
  name: string
  strip: readonly string[]
  captured: StrippedSave
  /** How the save differs from what the project describes. */
  notes: string[]
  /** Absent for a new preset. */
  card: Card | undefined
  lastCapture: Payload | undefined
  /** Absent where there is no payload yet. */
  recapture: ({ edited: Payload; merge: Merge } & Pick<CaptureReview, 'base' | 'baseNote'>) | undefined
  /** The files that the plan rests on. */
  expected: FileHashes
}

export async function planCapture(project: Project, request: CaptureRequest): Promise<CapturePlan> {
  const errorsOf = await loadErrorFinder(project)
  return readConsistently(project, () => {
    const existing = findPreset(project, request.name)
    const name = existing ?? withoutAssetPrefix(request.name)
    if (existing === undefined) assertValidName(name)
    const files = new PresetFiles(project, name)
    const card = existing === undefined ? undefined : files.card()
    assertUnlocked({ name, card })
    const { edited, lastCapture } = readPayloads(files)
    const expected: FileHashes = {
      ...(!card && { [CARD_FILE]: null }),
      ...files.hashes([PAYLOAD_FILE, CAPTURE_FILE]),
    }
    const { text, ...source } = request.save
    const strip = [
      ...new Set([...(request.strip ?? rememberedStripRules(project, card)), ...(request.alsoStrip ?? [])]),
    ]
    const captured = stripSave(project, request.save, { optional: strip, preset: existing })
    const notes = [...(source.notes ?? []), ...driftNotes(captured.payload)]
    const plan = {
      ...source,
      ...(request.withoutIcon && { thumbnail: undefined }),
      name,
      strip,
      captured,
      notes,
      card,
      lastCapture,
      expected,
      recapture: undefined,
    }
    return edited
      ? planRecapture(project, plan, edited, { replace: request.replace ?? false, errorsOf })
      : plan
  })
}

/** A file that cannot be read is never overwritten, so the refusal says how to get past it. */
function readPayloads(files: PresetFiles): Record<'edited' | 'lastCapture', Payload | undefined> {
  try {
    const [bytes, base] = [files.bytes(PAYLOAD_FILE), files.bytes(CAPTURE_FILE)]
    const edited = bytes && files.payload()
    // The base of a preset that nobody has edited is its payload over again, and shares what is worked out from it.
    return { edited, lastCapture: bytes && base?.equals(bytes) ? edited : files.capture() }
  } catch (error) {
    if (!(error instanceof StudioError) || error.code === 'conflict') throw error
    const advice =
      'Nothing was captured. Repair the file, restore a version from the history, or delete the file.'
    throw new StudioError(error.code, `${error.message} ${advice}`, error.place)
  }
}

function planRecapture(
  project: Project,
  plan: CapturePlan,
  stored: Payload,
  { replace, errorsOf }: { replace: boolean; errorsOf: ErrorFinder },
): CapturePlan {
  const { name } = plan
  const {
    edited: aligned,
    captured,
    notes,
  } = alignVersions(project, name, { edited: stored, captured: plan.captured.payload }, replace)
  // A migration can move a value to where a strip rule looks for it.
  const stripped =
    captured === plan.captured.payload
      ? captured
      : stripSave(project, captured, { optional: plan.strip, preset: name }).payload
  // An older build, or a preset back from the trash, has ids from before a rename. They are no change of anybody's.
  const [edited, theirs] = [redirected(aligned), redirected(stripped)]
  if (theirs !== stripped)
    notes.push('The capture has ids that were renamed since. It is given the new ones.')
  const { payload, ...base } = chooseBase(project, plan, edited)
  const merge = new Merge({ base: payload, ours: edited, theirs }, { errorsOf, isFromGame: true })
  return {
    ...plan,
    captured: { ...plan.captured, payload: theirs },
    notes: [...plan.notes, ...notes],
    recapture: { edited, merge, ...base },
  }
}

/** Nothing for a new preset. */
export function reviewOf({ name, origin, recapture }: CapturePlan): CaptureReview | undefined {
  if (!recapture) return undefined
  const { base, baseNote, merge } = recapture
  return { name, origin, base, baseNote, decisions: merge.decisions, kept: merge.kept }
}

/** The payload that `options` give, and what they would mean. */
export function previewCapture(
  { captured, recapture, notes: saveNotes }: CapturePlan,
  { replace, prefer, choices = {} }: CaptureOptions,
): CapturePreview & { payload: Payload } {
  if (!recapture)
    return { payload: captured.payload, changes: [], conflicts: [], losses: [], notes: saveNotes }
  const { edited, merge } = recapture
  const { payload, reordered, notes } = replace
    ? { payload: captured.payload, reordered: [], notes: [] }
    : merge.resolve(choices, prefer === 'game' ? 'theirs' : 'ours')
  const conflicts = replace || prefer ? [] : merge.conflicts.filter(({ id }) => !choices[id])
  const { changes, losses } = changesAndLosses(edited, payload)
  return {
    payload,
    changes: [...changes, ...reordered],
    losses,
    conflicts,
    notes: [...saveNotes, ...notes],
  }
}
