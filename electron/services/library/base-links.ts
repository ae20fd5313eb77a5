// Keeps variants tied to the same preset when their base is renamed, deleted or restored, in the same commit.

import type { CardChanges } from '#shared/formats/preset/card'
import { Families } from '#shared/formats/preset/families'
import type { Project } from '../project/project'
import type { FileChange } from '../storage/commit'
import { lifeOf, trashIdOf } from '../storage/life'
import { listPresets } from './read'
import { planEdit } from './save'

export function followingRename(project: Project, from: string, to: string): FileChange[] {
  return editing(project, new Families(listPresets(project)).variantsOf(from), { basedOn: to })
}

/** Without this mark, the next preset to take the name would be merged into them. */
export function followingDeletion(project: Project, names: readonly string[]): FileChange[] {
  const families = new Families(listPresets(project))
  const deleted = new Set(names)
  return names.flatMap((name) => {
    const staying = families.variantsOf(name).filter((variant) => !deleted.has(variant))
    return staying.length > 0
      ? editing(project, staying, { baseDeleted: trashIdOf(lifeOf(project.root, name)) })
      : []
  })
}

export function followingRestore(project: Project, trashId: string, name: string): FileChange[] {
  const waiting = listPresets(project).flatMap((one) => (one.card?.baseDeleted === trashId ? one.name : []))
  return editing(project, waiting, { basedOn: name, baseDeleted: null })
}

function editing(project: Project, names: readonly string[], card: CardChanges): FileChange[] {
  return names.flatMap((name) => planEdit(project, { name, card }).changes)
}
