import { StudioError } from '#shared/base/errors'
import { diffPayloads } from '#shared/diff/diff'
import type { ErrorFinder } from '#shared/diff/merge/clashes'
import { followingClass } from '#shared/operations/bulk/card-class'
import type { BulkOutcome, BulkReport, CopyRequest } from '#shared/operations/bulk/edit-schema'
import { redirected } from '#shared/payload/catalog-ids'
import type { Payload } from '#shared/payload/payload'
import { saveVersionOf } from '#shared/payload/version'
import { copyPart } from '#shared/views/copy/copy-part'
import { findPart, type Part } from '#shared/views/copy/parts'
import type { Project } from '../project/project'
import { mapPresets, refusedOutcome, savePlans, type OnProgress, type PresetPlan } from './each-preset'
import { loadErrorFinder } from './error-finder'
import { PresetFiles } from './preset-files'
import { assertUnlocked } from './read'
import { migrated } from './transform'

/** Copies parts of one preset into every other that can take them, as one change that `undoChange` takes back. */
export async function copyParts(
  project: Project,
  { from, names, parts: wanted, dryRun }: CopyRequest,
  onProgress?: OnProgress,
): Promise<BulkReport> {
  const parts = wanted.map((name) => findPart(project.game, name))
  const targets = [...new Set(names)].filter((name) => name !== from)
  if (targets.length === 0) throw new StudioError('usage', `Name a preset to copy into, other than ${from}.`)
  const source = redirected(migrated(project, new PresetFiles(project, from).payload()).payload)
  const errorsOf = await loadErrorFinder(project)
  const plan = (name: string): PresetPlan<BulkOutcome> => {
    try {
      return planCopy(project, source, name, parts, errorsOf)
    } catch (error) {
      return { outcome: refusedOutcome(name, error) }
    }
  }
  const label = `Copied ${parts.map(({ title }) => title).join(', ')} from ${from}`
  return savePlans(project, await mapPresets(targets, plan, onProgress), { label, dryRun })
}

function planCopy(
  project: Project,
  source: Payload,
  name: string,
  parts: readonly Part[],
  errorsOf: ErrorFinder,
): PresetPlan<BulkOutcome> {
  const files = new PresetFiles(project, name)
  assertUnlocked({ name, card: files.card() })
  const before = files.payload()
  if (saveVersionOf(before) !== saveVersionOf(source))
    throw new StudioError('refused', 'It has another save version. Migrate it first.')
  const warnings: string[] = []
  // A bag is replaced before anything is put into it for lack of another place.
  const isBag = ({ binding }: Part): number => Number(binding?.kind === 'grid')
  const after = [...parts]
    .sort((a, b) => isBag(b) - isBag(a))
    .reduce((payload, part) => {
      const { patch, notes } = copyPart(source, payload, part)
      warnings.push(...notes)
      return payload.edit(patch).payload
    }, before)
  const changes = diffPayloads(before, after).map(({ message }) => message)
  if (changes.length === 0) return { outcome: { name, status: 'unchanged', changes } }

  const known = new Set(errorsOf(before).map(({ message }) => message))
  for (const { message } of errorsOf(after)) if (!known.has(message)) warnings.push(`New error: ${message}`)
  const card = followingClass(files.card(), before, after)
  return {
    edit: { name, card, payloadText: after.text, expected: files.hashes() },
    outcome: { name, status: 'changed', changes, ...(warnings.length > 0 && { warnings }) },
  }
}
