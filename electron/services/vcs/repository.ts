// The one place that runs git. A project can arrive with its `.git` folder, whose configuration may name programs. So
// nothing here uses a command that runs hooks, filters or signature checks, as `status`, `diff` and `log` do.

import { StudioError, unlessFailing } from '#shared/base/errors'
import { oneLine } from '#shared/base/wording'
import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { findUpwards } from '../storage/install'

/** A partial clone would fetch what it lacks, with whatever transport program it names. */
const NO_FETCHING = { GIT_ALLOW_PROTOCOL: 'none', GIT_NO_LAZY_FETCH: '1' }
/** A hook sets these for the top of the work tree, and the project may lie below it. */
const NO_HOOK_PATHS = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined }

/** The git work tree around a project. Every path is relative to the project, with forward slashes. */
export class Repository {
  private constructor(readonly root: string) {}

  /** Costs no process. Git may still be absent, or refuse the folder. */
  static around({ root }: { root: string }): Repository | undefined {
    return findUpwards(root, '.git') === undefined ? undefined : new Repository(root)
  }

  /** For what cannot do without one: the failure says why there is none. */
  static required(project: { root: string }): Repository {
    const repository = Repository.around(project)
    if (!repository) throw new StudioError('no-repository', `${project.root} is not in a git work tree.`)
    repository.run(['rev-parse', '--show-toplevel'])
    return repository
  }

  run(args: readonly string[], input?: string): Buffer {
    const { error, status, stdout, stderr } = spawnSync(
      'git',
      ['-C', this.root, '-c', 'core.fsmonitor=', ...args],
      {
        // Windows looks for a program in the working folder first.
        cwd: dirname(process.execPath),
        env: { ...process.env, ...NO_FETCHING, ...NO_HOOK_PATHS },
        input,
        maxBuffer: Infinity,
        windowsHide: true,
      },
    )
    if (status === 0) return stdout
    const reason = error
      ? 'Git is not installed, or not on the PATH.'
      : `Git failed: ${oneLine(String(stderr), 300)}`
    throw new StudioError('no-repository', reason)
  }

  /** The output without its last line end. Nothing if git has no answer. */
  ask(...args: string[]): string | undefined {
    return unlessFailing(() => String(this.run(args)).replace(/\n$/, ''))
  }

  /** The id of the commit that `revision` names. "A...B" is where the two branched, and "A..." where HEAD left A. */
  commitOf(revision: string): string | undefined {
    if (/^[-^]|\0/.test(revision)) return undefined
    const [, left, right] = /^(.+)\.\.\.(.*)$/.exec(revision) ?? []
    if (left === undefined) return this.ask('rev-parse', '--quiet', '--verify', `${revision}^{commit}`)
    const [a, b] = [this.commitOf(left), this.commitOf(right || 'HEAD')]
    return a && b && this.ask('merge-base', a, b)
  }

  /** The blob of each file at or below `paths` in a commit. */
  filesAt(commit: string, paths: readonly string[]): Map<string, string> {
    const entries = entriesOf(String(this.run(['ls-tree', '-r', '-z', commit, '--', ...paths])))
    return new Map(
      entries.flatMap(({ path, fields: [, type, id = ''] }) => (type === 'blob' ? [[path, id]] : [])),
    )
  }

  blob(id: string): Buffer {
    return this.run(['cat-file', 'blob', id])
  }

  /** Many with one process, since starting one is slow on Windows. Those that the clone lacks are left out. */
  blobs(ids: readonly string[]): Map<string, Buffer> {
    const output = this.run(['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''))
    const blobs = new Map<string, Buffer>()
    for (let at = 0; at < output.length;) {
      const start = output.indexOf('\n', at) + 1
      const [id = '', , size] = output.toString('latin1', at, start).split(' ')
      if (size !== undefined) blobs.set(id, output.subarray(start, start + Number(size)))
      at = size === undefined ? start : start + Number(size) + 1
    }
    return blobs
  }
}

/** The records of `ls-tree -z` and `ls-files -z`: fields between spaces, a tab, and a path. */
export function entriesOf(output: string): { fields: string[]; path: string }[] {
  return [...output.matchAll(/([^\t]*)\t([^\0]*)\0/g)].map(([, fields = '', path = '']) => ({
    fields: fields.split(' '),
    path,
  }))
}
