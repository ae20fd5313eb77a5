import { mapVersions, type Side, type Versions } from '#shared/diff/merge/versions'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { readIfPresent } from '../storage/files/disk'
import type { Repository } from './repository'
import { Revision } from './revision'

/** What git was doing when it met a conflict. */
export interface Operation {
  sides: Record<Side, string>
  /** As far as they are known. */
  revisions: Versions<Revision | undefined>
}

/** `isUnmerged` says that git still waits for the file. Otherwise its conflict markers may have been committed. */
export type OperationFinder = (file: string, isUnmerged: boolean) => Operation

interface Traces extends Pick<Operation, 'sides'> {
  commits: Partial<Versions<string | undefined>>
}

const UNKNOWN_OPERATION: Traces = { sides: { ours: 'your version', theirs: 'their version' }, commits: {} }

/** All unmerged files come from one operation, which is looked up once. */
export function operationFinder(project: Project, repository: Repository | undefined): OperationFinder {
  let current: Operation | undefined
  const find: OperationFinder = (file, isUnmerged) => {
    const { sides, commits } = repository ? tracesOf(repository, file, isUnmerged) : UNKNOWN_OPERATION
    const revisions = mapVersions(
      { base: commits.base, ours: commits.ours, theirs: commits.theirs },
      (commit) => (repository && commit ? new Revision(project, repository, commit) : undefined),
    )
    return { sides, revisions }
  }
  return (file, isUnmerged) => (isUnmerged ? (current ??= find(file, true)) : find(file, false))
}

function tracesOf(repository: Repository, file: string, isUnmerged: boolean): Traces {
  const folder = repository.ask('rev-parse', '--absolute-git-dir')
  const head = repository.commitOf('HEAD')
  if (!folder || !head) return UNKNOWN_OPERATION
  const state = (name: string): string | undefined =>
    readIfPresent(join(folder, name))?.toString().split('\n')[0]
  const commitIn = (name: string): string | undefined => repository.commitOf(state(name) ?? '-')
  const nameOf = (commit: string): string =>
    repository
      .ask('for-each-ref', `--points-at=${commit}`, '--format=%(refname)', 'refs/heads', 'refs/remotes')
      ?.split('\n')
      .find((ref) => ref !== '' && !ref.endsWith('/HEAD'))
      ?.replace(/^refs\/\w+\//, '') ?? `commit ${commit.slice(0, 7)}`
  const branch = repository.ask('symbolic-ref', '--quiet', '--short', 'HEAD') ?? nameOf(head)
  const yours = `${branch} (yours)`
  const parentOf = (commit: string): string | undefined => repository.commitOf(`${commit}^`)

  const merged = commitIn('MERGE_HEAD')
  if (merged) {
    return {
      sides: { ours: yours, theirs: `${nameOf(merged)} (incoming)` },
      commits: { base: repository.commitOf(`${head}...${merged}`), ours: head, theirs: merged },
    }
  }
  const rebase = ['rebase-merge', 'rebase-apply'].find((name) => existsSync(join(folder, name, 'onto')))
  const replayed = rebase && commitIn('REBASE_HEAD')
  if (replayed) {
    // Git replays your commits on the other branch, so that one is "ours".
    const own = /^refs\/heads\/(.+)/.exec(state(`${rebase}/head-name`) ?? '')?.[1] ?? nameOf(replayed)
    return {
      sides: { ours: `${nameOf(commitIn(`${rebase}/onto`) ?? head)} (upstream)`, theirs: `${own} (yours)` },
      commits: { base: parentOf(replayed), ours: head, theirs: replayed },
    }
  }
  const picked = commitIn('CHERRY_PICK_HEAD')
  if (picked) {
    return {
      sides: { ours: yours, theirs: `${nameOf(picked)} (picked)` },
      commits: { base: parentOf(picked), ours: head, theirs: picked },
    }
  }
  const reverted = commitIn('REVERT_HEAD')
  if (reverted) {
    return {
      sides: { ours: yours, theirs: `the revert of ${reverted.slice(0, 7)}` },
      commits: { base: reverted, ours: head, theirs: parentOf(reverted) },
    }
  }
  // A stash or a squash leaves no trace of where its changes came from.
  if (isUnmerged) return { sides: { ours: branch, theirs: 'the applied changes' }, commits: { ours: head } }

  const [, ours, theirs] =
    repository.ask('rev-list', '--max-count=1', '--parents', head, '--', file)?.split(' ') ?? []
  if (!ours || !theirs) return UNKNOWN_OPERATION
  return {
    sides: { ours: nameOf(ours), theirs: nameOf(theirs) },
    commits: { base: repository.commitOf(`${ours}...${theirs}`), ours, theirs },
  }
}
