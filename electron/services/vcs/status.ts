import { CARD_FILE, PAYLOAD_FILE, presetFile, PROJECT_FILE } from '#shared/formats/preset/files'
import type { VcsStatus } from '#shared/operations/vcs/status'
import { mapPresets } from '../library/each-preset'
import { presetNames } from '../library/read'
import type { Project } from '../project/project'
import { Conflicts } from './conflicts'
import { Repository } from './repository'
import { Revision } from './revision'
import { isSetUp } from './setup'

/** Nothing for a project that git does not keep: outside a work tree, ignored by the one around it, or without git. */
export async function vcsStatus(project: Project): Promise<VcsStatus | undefined> {
  const repository = Repository.around(project)
  if (repository?.ask('rev-parse', '--is-inside-work-tree') !== 'true') return undefined
  if (repository.ask('check-ignore', PROJECT_FILE) !== undefined) return undefined
  const head = repository.commitOf('HEAD')
  const last = head === undefined ? undefined : new Revision(project, repository, head)
  // Before the project's first commit, a mark on every preset would say nothing.
  const marks = last?.has(PROJECT_FILE)
    ? await mapPresets(presetNames(project), (name) => [name, markOf(last, name)] as const)
    : []
  return {
    needsSetup: !isSetUp(repository),
    unmerged: new Conflicts(project).unmergedNames,
    uncommitted: marks.flatMap(([name, change]) => (change ? { name, change } : [])),
  }
}

function markOf(last: Revision, name: string): 'added' | 'changed' | undefined {
  const committed = last.spellingOf(name)
  if (committed === undefined) return 'added'
  const files = new Set([CARD_FILE, PAYLOAD_FILE, ...last.filesOf(committed)])
  const isSame = [...files].every((file) => last.holds(presetFile(committed, file), presetFile(name, file)))
  return isSame ? undefined : 'changed'
}
