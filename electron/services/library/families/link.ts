import { StudioError } from '#shared/base/errors'
import { Families } from '#shared/formats/preset/families'
import { BASED_ON_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetOutcome, WriteResult } from '#shared/formats/preset/stored'
import { PresetFiles } from '../preset-files'
import { listPresets } from '../read'
import { planEdit } from '../save'
import type { Project } from '../../project/project'
import { commit, type CommitPlan } from '../../storage/commit'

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
export async function linkPresets(
  project: Project,
  { names, base, dryRun }: LinkRequest,
): Promise<WriteResult & { presets: PresetOutcome[] }> {
  let changing = new Set<string>()
  const plan = (): CommitPlan => {
    const families = new Families(listPresets(project))
    if (base !== undefined) assertNoCycle(project, names, base)
    // Linking again would drop the changes that a variant has yet to take.
    const isDone = (name: string): boolean =>
      base === undefined
        ? new PresetFiles(project, name).card().basedOn === undefined
        : families.baseOf(name) === base && new PresetFiles(project, name).bytes(BASED_ON_FILE) !== undefined
    changing = new Set(names.filter((name) => !isDone(name)))
    const content = base === undefined ? null : new PresetFiles(project, base).payload().text
    return {
      label: base === undefined ? 'Unlinked' : `Linked to ${base}`,
      changes: [...changing].flatMap((name) => [
        ...planEdit(project, {
          name,
          card: { basedOn: base ?? null, baseDeleted: null, varied: base === undefined ? null : undefined },
        }).changes,
        { file: presetFile(name, BASED_ON_FILE), content },
      ]),
    }
  }
  if (dryRun) plan()
  const result = dryRun ? { written: [] } : await commit(project, plan)
  return {
    ...result,
    presets: names.map((name) => ({ name, status: changing.has(name) ? 'changed' : 'unchanged' })),
  }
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
