import { compileBulkEdit } from '#shared/bulk/bulk-edit'
import type { BulkEdit } from '#shared/bulk/edit-schema'
import type { BulkOutcome, BulkReport } from '#shared/bulk/report'
import { cardAsPayload } from '#shared/diff/card'
import { diffPayloads } from '#shared/diff/diff'
import { inFile, StudioError, toFailure } from '#shared/errors'
import type { Patch } from '#shared/json/patch'
import { Payload } from '#shared/payload/payload'
import { parseCard } from '#shared/preset/card'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/preset/files'
import type { Project } from '../project/project'
import { ensureWritable } from '../storage/checkout'
import { readUserSettings } from '../user-settings'
import { mapPresets, type OnProgress } from './each-preset'
import { assertUnlocked, readCard, readPreset } from './read'
import { saveEach, type PresetEdit } from './save'

export interface BulkRequest {
  /** Folder names. */
  names: readonly string[]
  edit: BulkEdit
  dryRun: boolean
}

/** Makes one edit in every preset that can take it, as one change that `undoChange` takes back. */
export async function bulkEdit(
  project: Project,
  { names, edit, dryRun }: BulkRequest,
  onProgress?: OnProgress,
): Promise<BulkReport> {
  const patchFor = compileBulkEdit(edit)
  const edits: PresetEdit[] = []
  const plan = (name: string): BulkOutcome => {
    try {
      const planned = planEdit(project, name, edit.file, patchFor)
      if (!planned) return { name, status: 'unchanged', changes: [] }
      edits.push(planned.edit)
      return { name, status: 'changed', changes: planned.changes }
    } catch (error) {
      if (!(error instanceof StudioError) || error.code === 'usage') throw error
      return {
        name,
        status: error.code === 'locked' ? 'skipped' : 'failed',
        error: toFailure(error),
        changes: [],
      }
    }
  }
  const planned = await mapPresets([...new Set(names)], plan, onProgress)
  if (dryRun || edits.length === 0) return { written: [], presets: planned }

  const { presets, ...result } = await saveEach(project, `Bulk edit: ${edit.action} ${edit.path}`, edits)
  const saved = new Map(presets.map((outcome) => [outcome.name, outcome]))
  const truly = (outcome: BulkOutcome): BulkOutcome => {
    const actual = saved.get(outcome.name)
    return actual && actual.status !== 'changed' ? { ...actual, changes: [] } : outcome
  }
  return { ...result, presets: planned.map(truly) }
}

function planEdit(
  project: Project,
  name: string,
  target: BulkEdit['file'],
  patchFor: (payload: Payload) => Patch,
): { edit: PresetEdit; changes: string[] } | undefined {
  const card = readCard(project, name)
  const { cardText, payloadText, hashes } = readPreset(project, name)
  const file = presetFile(name, target === 'card' ? CARD_FILE : PAYLOAD_FILE)
  const before = inFile(file, () =>
    target === 'card' ? cardAsPayload(cardText) : Payload.read(payloadText, project.game),
  )
  const after = before.edit(patchFor(before)).payload
  if (after.text === before.text) return undefined

  if (target === 'card') inFile(file, () => parseCard(after.text))
  else assertUnlocked({ name, card })
  // A preview checks nothing out, so it can only foresee the refusal where there is no command to do that.
  if (!readUserSettings().checkoutCommand?.length) ensureWritable(project.root, [file])
  return {
    edit: { name, [target === 'card' ? 'cardText' : 'payloadText']: after.text, expected: hashes },
    changes: diffPayloads(before, after).map(({ message }) => message),
  }
}
