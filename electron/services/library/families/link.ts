import { StudioError } from '#shared/base/errors'
import { UNLINKED } from '#shared/formats/preset/card'
import { Families } from '#shared/formats/preset/families'
import { BASED_ON_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import { PresetFiles } from '../preset-files'
import { listPresets } from '../read'
import { planEdit } from '../save'
import type { Project } from '../../project/project'
import { commitOrPreview } from '../../storage/commit'

export interface LinkRequest {
  /** Folder names. */
  names: readonly string[]
  /** Without one, the presets are unlinked. */
  base?: string | undefined
  dryRun?: boolean | undefined
}

/**
 * Makes presets variants of a base as it is now, so all that differs today counts as their own.
 * No payload changes, which is why a lock is no obstacle.
 */
export function linkPresets(
  project: Project,
  { names, base, dryRun }: LinkRequest,
): Promise<WriteResult & { presets: PresetOutcome[] }> {
  return commitOrPreview(project, dryRun, () => {
    const families = new Families(listPresets(project))
    if (base !== undefined) assertNoCycle(project, names, base)
    // Linking again would drop the changes that a variant has yet to take.
    const isDone = (name: string): boolean =>
      base === undefined
        ? new PresetFiles(project, name).card().basedOn === undefined
        : families.baseOf(name) === base && new PresetFiles(project, name).bytes(BASED_ON_FILE) !== undefined
    const changing = new Set(names.filter((name) => !isDone(name)))
    const content = base === undefined ? null : new PresetFiles(project, base).payload().text
    const presets = names.map((name): PresetOutcome => ({
      name,
      status: changing.has(name) ? 'changed' : 'unchanged',
    }))
    return {
      label: base === undefined ? 'Unlinked' : `Linked to ${base}`,
      changes: [...changing].flatMap((name) => [
        ...planEdit(project, {
          name,
          card: base === undefined ? UNLINKED : { basedOn: base, baseDeleted: null },
        }).changes,
        { file: presetFile(name, BASED_ON_FILE), content },
      ]),
      report: { presets },
    }
  })
}

function assertNoCycle(project: Project, names: readonly string[], base: string): void {
  const linked = new Set(names)
  const after = new Families(
    listPresets(project).map(({ name, card }) => ({
      name,
      card: card && linked.has(name) ? { ...card, basedOn: base, baseDeleted: undefined } : card,
    })),
  )
  const name = names.find((one) => after.linkOf(one)?.state === 'cycle')
  if (name === undefined) return
  const reason = name === base ? 'itself' : `${base}, which descends from it`
  throw new StudioError('refused', `${name} cannot be based on ${reason}. Nothing was written.`)
}
