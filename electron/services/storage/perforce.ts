// Opens files in Perforce for what a commit did to them. The files are already as they should be, hence `-k` throughout.

import { PROJECT_FILE } from '#shared/formats/preset/files'
import { join } from 'node:path'
import { isReadOnly } from './files/disk'
import { findUpwards } from './install'
import { runOnPaths, type ProgramResult } from './run-program'
import { emitWarning } from './warnings'

/** Paths are relative to the project. */
export interface FileEvents {
  added: string[]
  removed: string[]
  moved: [from: string, to: string][]
}

/** A user's settings serve all of their projects, and this one is not in their workspace. */
const NOT_IN_WORKSPACE = /not under client's root|not in client view|unknown - use 'client'/

/** What `revert` and `delete` say of a file that was not open, or never submitted. */
const NOTHING_TO_DO = /not opened on this client|not on client/

/** Perforce reports most refusals as information, with status 0. A file that is open for edit needs no add. */
const REFUSAL = /^.+ - (can't (?!add \(already opened for edit)|ignored file|belongs to user|has pending).*/m

/** Perforce reads these four as revisions and wildcards. */
const escape = (path: string): string =>
  path.replace(/[@#%*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`)

export class Perforce {
  /** After a failure, such as a server that is down, nothing more is tried. A refusal concerns one file. */
  private failure: string | undefined
  private refusal: string | undefined

  private constructor(
    private readonly root: string,
    /** The check-out command before and after its `edit`. */
    private readonly program: readonly string[],
    private readonly editOptions: readonly string[],
  ) {}

  /** Nothing unless the check-out command is `p4 edit`, or a wrapper with "p4" or "perforce" in its name. */
  static from(root: string, command: readonly string[]): Perforce | undefined {
    const at = command.indexOf('edit')
    const isPerforce = command.slice(0, Math.max(at, 0)).some((word) => /(p4|perforce)[^\\/]*$/i.test(word))
    return isPerforce ? new Perforce(root, command.slice(0, at), command.slice(at + 1)) : undefined
  }

  /** A project in a git work tree is git's, unless its files are read-only as Perforce leaves them. */
  get mayHoldProject(): boolean {
    return !findUpwards(this.root, '.git') || isReadOnly(join(this.root, PROJECT_FILE))
  }

  edit(files: readonly string[]): ProgramResult {
    return runOnPaths(this.root, [...this.program, 'edit', ...this.editOptions], this.specsOf(files))
  }

  /** The write has happened, so a failure here is a warning. The sources of moves must be open. */
  record({ added, removed, moved }: FileEvents): void {
    // A move is refused onto a file that the depot has, or from one that it lacks.
    const unmoved = moved.filter((pair) => !this.move(pair))
    this.delete([...removed, ...unmoved.map(([from]) => from)])
    this.add([...added, ...unmoved.map(([, to]) => to)])
    const problem = this.failure ?? this.refusal
    if (problem === undefined || NOT_IN_WORKSPACE.test(problem)) return
    emitWarning(
      `The files are saved, but Perforce did not open them all for add, move or delete. Run "p4 reconcile" on the project before you submit. It said: ${problem}`,
    )
  }

  private move(pair: readonly string[]): boolean {
    if (this.failure !== undefined) return false
    const command = [...this.program, 'move', ...this.changelist, '-k']
    const [from = '', to = ''] = this.specsOf(pair)
    const { failed, stdout } = runOnPaths(this.root, [...command, from], [to])
    return !failed && stdout.includes(' - moved from ')
  }

  private delete(files: readonly string[]): void {
    // A file that is open cannot be opened again. Reverting a moved one reopens nothing, so its source goes too.
    const reverted = this.run(['revert', '-k'], this.specsOf(files))
    const sources = [...reverted.matchAll(/^(\/\/.+)#\w+ - was move\/delete/gm)].map(
      ([, source = '']) => source,
    )
    this.run(['delete', ...this.changelist, '-k'], [...this.specsOf(files), ...sources])
  }

  private add(files: readonly string[]): void {
    // A preset that comes back before its deletion is submitted is an edit.
    const reverted = this.run(['revert', '-k'], this.specsOf(files))
    const known = [...reverted.matchAll(/^(\/\/.+)#\w+ - was delete/gm)].map(([, file = '']) => file)
    this.run(['edit', ...this.changelist, '-k'], known)
    // Only `add -f` takes names as they are.
    this.run(
      ['add', ...this.changelist, '-f'],
      files.map((file) => join(this.root, file)),
    )
  }

  private run(words: readonly string[], paths: readonly string[]): string {
    if (this.failure !== undefined) return ''
    const { failed, complaint, stdout } = runOnPaths(this.root, [...this.program, ...words], paths)
    if (failed && !NOTHING_TO_DO.test(complaint)) this.failure = complaint || 'nothing.'
    this.refusal ??= REFUSAL.exec(stdout)?.[0]
    return stdout
  }

  private get changelist(): string[] {
    const at = this.editOptions.indexOf('-c')
    return at < 0 ? [] : this.editOptions.slice(at, at + 2)
  }

  private specsOf(files: readonly string[]): string[] {
    return files.map((file) => escape(join(this.root, file)))
  }
}
