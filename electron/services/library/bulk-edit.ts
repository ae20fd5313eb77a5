import { inFile, StudioError } from '#shared/base/errors'
import { cardAsPayload } from '#shared/diff/card'
import { diffPayloads } from '#shared/diff/diff'
import { parseCard } from '#shared/formats/preset/card'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { Patch } from '#shared/json/patch'
import { compileBulkEdit } from '#shared/operations/bulk/bulk-edit'
import type { BulkEdit, BulkOutcome, BulkReport } from '#shared/operations/bulk/edit-schema'
import { typeWarnings } from '#shared/operations/bulk/typed-value'
import { isJsonPath } from '#shared/operations/find/json-path'
import type { Payload } from '#shared/payload/payload'
import type { Project } from '../project/project'
import { ensureWritable } from '../storage/checkout'
import { readUserSettings } from '../storage/user-settings'
import { mapPresets, refusedOutcome, savePlans, type OnProgress, type PresetPlan } from './each-preset'
import { PresetFiles } from './preset-files'
import { assertUnlocked } from './read'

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
  const plan = (name: string): PresetPlan<BulkOutcome> => {
    try {
      return planPatch(project, name, edit, patchFor)
    } catch (error) {
      if (error instanceof StudioError && error.code === 'usage') throw error
      return { outcome: refusedOutcome(name, error) }
    }
  }
  const plans = await mapPresets([...new Set(names)], plan, onProgress)
  const label = `Bulk edit: ${edit.action} ${edit.path}`
  const { presets, ...result } = await savePlans(project, plans, { label, dryRun })
  return {
    ...result,
    presets: presets.map((outcome) => (outcome.status === 'changed' ? outcome : { ...outcome, changes: [] })),
  }
}

function planPatch(
  project: Project,
  name: string,
  { file: target, action, path }: BulkEdit,
  patchFor: (payload: Payload) => Patch,
): PresetPlan<BulkOutcome> {
  const files = new PresetFiles(project, name)
  const card = files.card()
  const file = presetFile(name, target === 'card' ? CARD_FILE : PAYLOAD_FILE)
  const before = target === 'card' ? files.parse(CARD_FILE, cardAsPayload) : files.payload()
  const patch = patchFor(before)
  const after = before.edit(patch).payload
  if (after.text === before.text) {
    // A JSONPath's filter is meant to pass some presets by.
    const isMissed = action === 'set' && !isJsonPath(path) && before.select(path).length === 0
    const warnings = isMissed ? { warnings: [`It has nothing at ${path}.`] } : {}
    return { outcome: { name, status: 'unchanged', changes: [], ...warnings } }
  }

  if (target === 'card') inFile(file, () => parseCard(after.text))
  else assertUnlocked({ name, card })
  // A preview checks nothing out, so it can only foresee the refusal where there is no command to do that.
  if (!readUserSettings().checkoutCommand?.length) ensureWritable(project.root, [file])
  const warnings = typeWarnings(before, patch)
  return {
    edit: { name, [target === 'card' ? 'cardText' : 'payloadText']: after.text, expected: files.hashes() },
    outcome: {
      name,
      status: 'changed',
      changes: diffPayloads(before, after).map(({ message }) => message),
      ...(warnings.length > 0 && { warnings }),
    },
  }
}
