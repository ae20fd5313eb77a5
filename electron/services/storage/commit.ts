import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES, tooLarge } from '#shared/base/limits'
import { splitPresetFile } from '#shared/formats/preset/files'
import type { FileHashes, WriteResult } from '#shared/formats/preset/stored'
import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { announceToPerforce, ensureWritable } from './checkout'
import { fileEvents } from './file-events'
import { readConfined } from './files/confined'
import { readIfPresent } from './files/disk'
import { hashOrNull } from './files/hash'
import { keepVersions, type EffectiveChange } from './keep-versions'
import type { Life } from './life'
import { withLock } from './lock'
import { isStateFile, statePath, writableStatePath } from './state-folder'
import { isInterrupted, recover, Transaction } from './transaction'

export interface FileChange {
  /** Relative to the project, with forward slashes. */
  file: string
  /** `null` removes the file. */
  content: string | Uint8Array | null
  /** For a file of the state folder: the preset that it is versioned with. */
  preset?: string
}

export interface CommitPlan {
  /** What the history calls it, such as "Recaptured". */
  label: string
  changes: readonly FileChange[]
  /** The hashes that files, by path in the project, must still have. */
  expected?: FileHashes | undefined
  /** The lives that folders carry on, as in a rename or a restore. Any other new folder starts a life of its own. */
  lives?: ReadonlyMap<string, Life>
}

interface Rooted {
  root: string
}

/**
 * The one way to write to a project: locked, all or nothing, and with the earlier version kept.
 * A function is called under the lock, so that what it reads cannot change before it is written.
 */
export function commit({ root }: Rooted, plan: CommitPlan | (() => CommitPlan)): Promise<WriteResult> {
  return withProjectLock(root, () => {
    const change = typeof plan === 'function' ? plan() : plan
    assertUnchanged(root, change.expected ?? {})
    const effective = withoutNoOps(root, change.changes)
    if (effective.length === 0) return { written: [] }
    const written = effective.map(({ file }) => file).filter((file) => !isStateFile(file))
    ensureWritable(root, written)

    const changeId = randomUUID().slice(0, 8)
    const transaction = new Transaction(root, statePath(root, 'staging'))
    try {
      for (const { file, bytes } of effective) {
        if (bytes) transaction.write(file, bytes)
        else transaction.remove(file)
      }
      keepVersions(root, transaction, {
        label: change.label,
        changeId,
        changes: effective,
        lives: change.lives,
      })
      const tellPerforce = announceToPerforce(
        root,
        fileEvents(root, effective, transaction.moves, change.lives),
      )
      transaction.apply(() => writeFileSync(statePath(root, 'last-change'), changeId))
      tellPerforce()
    } finally {
      transaction.finish()
    }
    return { written, changeId }
  })
}

/** `commit`, or only its plan for a dry run. The result carries the `report` of the plan that was made. */
export async function commitOrPreview<Report extends object>(
  project: Rooted,
  dryRun: boolean | undefined,
  plan: () => CommitPlan & { report: Report },
): Promise<WriteResult & Report> {
  if (dryRun) return { written: [], ...plan().report }
  let report!: Report
  const result = await commit(project, () => {
    const planned = plan()
    report = planned.report
    return planned
  })
  return { ...result, ...report }
}

/**
 * Runs `read` so that it never sees half of a commit: first without the lock, which writes nothing and so works in a
 * read-only project, and again with it if a commit overlapped or was interrupted.
 */
export async function readConsistently<T>(project: Rooted, read: () => T | Promise<T>): Promise<T> {
  const lastChange = (): string | undefined =>
    readIfPresent(statePath(project.root, 'last-change'))?.toString()
  const before = lastChange()
  if (!isInterrupted(statePath(project.root, 'staging'))) {
    const [outcome] = await Promise.allSettled([(async () => read())()])
    if (lastChange() === before) {
      if (outcome.status === 'fulfilled') return outcome.value
      throw outcome.reason
    }
  }
  return withProjectLock(project.root, read)
}

function withProjectLock<T>(root: string, work: () => T | Promise<T>): Promise<T> {
  return withLock(writableStatePath(root, 'locks'), () => {
    recover(root, statePath(root, 'staging'))
    return work()
  })
}

export function assertUnchanged(root: string, expected: FileHashes): void {
  for (const [file, hash] of Object.entries(expected)) {
    if (hashOrNull(readConfined(root, file)) !== hash) {
      throw new StudioError(
        'file-changed',
        `${file} changed on disk since it was read. Nothing was written.`,
        { file },
      )
    }
  }
}

function withoutNoOps(root: string, changes: readonly FileChange[]): EffectiveChange[] {
  const removed = new Set(
    changes.flatMap(({ file, content }) => (content === null ? [file.toLowerCase()] : [])),
  )
  const effective = new Map<string, EffectiveChange>()
  for (const { file, content, preset = splitPresetFile(file)?.name } of changes) {
    const bytes = content === null ? null : Buffer.from(content)
    if (bytes && bytes.length > MAX_SAVE_BYTES) throw tooLarge(file, MAX_SAVE_BYTES)
    const current = readConfined(root, file)
    // Where case is ignored, a file that is being respelled looks as if it were already there.
    const isNoOp = bytes ? current?.equals(bytes) && !removed.has(file.toLowerCase()) : !current
    if (!isNoOp) effective.set(file, { file, bytes, preset })
  }
  return [...effective.values()]
}
