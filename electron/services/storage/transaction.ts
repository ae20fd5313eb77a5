import {
  chmodSync,
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { confinedPath } from './files/confined'
import {
  ignoringErrors,
  readIfPresent,
  replaceFile,
  retryWhileBusy,
  unlessMissing,
  writeDurably,
} from './files/disk'
import { hashOrNull, sha256 } from './files/hash'

const JOURNAL_FILE = 'journal.json'

/** What each file becomes: a hash, or `null` for a removal. Entry N's two versions are staged as N.new and N.old. */
const journalSchema = z.array(z.object({ file: z.string(), hash: z.string().nullable() }))
type Journal = z.infer<typeof journalSchema>

/**
 * Changes several files under one root, all or none. The journal exists for exactly as long as the files may
 * be a mixture, and while it does `recover` can put the old ones back. The caller holds the lock.
 */
export class Transaction {
  private readonly journal: Journal = []

  /** `staging` is a folder of its own on the same volume as `root`. */
  constructor(
    private readonly root: string,
    private readonly staging: string,
  ) {}

  /** `flush: false` suits a file that can be made again or checked by its hash, and is much faster. */
  write(file: string, content: string | Uint8Array, { flush = true, hash = sha256(content) } = {}): void {
    const staged = this.stage(file, hash)
    if (flush) writeDurably(staged, content)
    else writeFileSync(staged, content)
  }

  remove(file: string): void {
    this.stage(file, null)
  }

  /** `announce` runs once the journal stands, before any file changes. A failure is thrown with the old files back in place. */
  apply(announce?: () => void): void {
    if (this.journal.length === 0) return
    // Removals go first: where case is ignored, a new name may be an old one respelled.
    const steps = [...this.journal.entries()].sort(
      ([, a], [, b]) => Number(b.hash === null) - Number(a.hash === null),
    )
    try {
      for (const [index, entry] of steps) this.keepOld(index, entry)
      replaceFile(join(this.staging, JOURNAL_FILE), JSON.stringify(this.journal))
      announce?.()
      for (const [index, { file, hash }] of steps) {
        if (hash === null) removeFile(this.root, file)
        else moveInto(join(this.staging, `${index}.new`), join(this.root, file))
      }
      retryWhileBusy(() => unlinkSync(join(this.staging, JOURNAL_FILE)))
    } catch (error) {
      recover(this.root, this.staging)
      throw error
    }
  }

  /** Clears the staging folder, unless it is still needed to recover. Leftovers only take space until the next write. */
  finish(): void {
    this.journal.length = 0
    if (!isInterrupted(this.staging))
      ignoringErrors(() => rmSync(this.staging, { recursive: true, force: true }))
  }

  private stage(file: string, hash: string | null): string {
    confinedPath(this.root, file)
    if (this.journal.length === 0) mkdirSync(this.staging, { recursive: true })
    return join(this.staging, `${this.journal.push({ file, hash }) - 1}.new`)
  }

  private keepOld(index: number, { file, hash }: Journal[number]): void {
    const path = join(this.root, file)
    const stats = statSync(path, { throwIfNoEntry: false })
    if (!stats) return
    if (hash !== null) chmodSync(join(this.staging, `${index}.new`), stats.mode)
    const kept = join(this.staging, `${index}.old`)
    try {
      linkSync(path, kept)
    } catch {
      // Not every file system has hard links.
      copyFileSync(path, kept)
    }
  }
}

export function isInterrupted(staging: string): boolean {
  return existsSync(join(staging, JOURNAL_FILE))
}

/** Undoes an interrupted transaction. It needs no free space, and may itself be interrupted and run again. */
export function recover(root: string, staging: string): void {
  const journalBytes = readIfPresent(join(staging, JOURNAL_FILE))
  const journal = journalBytes ? journalSchema.parse(JSON.parse(journalBytes.toString())) : []
  for (const [index, { file, hash }] of [...journal.entries()].reverse()) {
    const path = confinedPath(root, file)
    const old = join(staging, `${index}.old`)
    // Anything but what the transaction put there is the old file, or somebody's later edit: both stay.
    if (hashOrNull(readIfPresent(path)) !== hash) continue
    if (existsSync(old)) moveInto(old, path)
    else if (hash !== null && !existsSync(join(staging, `${index}.new`))) removeFile(root, file)
  }
  for (const { file } of journal) removeEmptyFolders(root, dirname(file))
  rmSync(join(staging, JOURNAL_FILE), { force: true })
  rmSync(staging, { recursive: true, force: true })
}

function moveInto(source: string, target: string): void {
  if (!existsSync(dirname(target))) mkdirSync(dirname(target), { recursive: true })
  retryWhileBusy(() => renameSync(source, target))
}

function removeFile(root: string, file: string): void {
  retryWhileBusy(() => unlessMissing(() => unlinkSync(join(root, file))))
  removeEmptyFolders(root, dirname(file))
}

/** Top-level folders, such as the library, stay even when empty. */
function removeEmptyFolders(root: string, folder: string): void {
  if (dirname(folder) === '.' || unlessMissing(() => readdirSync(join(root, folder)))?.length !== 0) return
  retryWhileBusy(() => rmdirSync(join(root, folder)))
  removeEmptyFolders(root, dirname(folder))
}
