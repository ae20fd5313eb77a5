import {
  chmodSync,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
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
import { emitWarning } from './warnings'

const JOURNAL_FILE = 'journal.json'

/**
 * What each file becomes: a hash, or `null` for a removal. Entry N's two versions are staged as N.new and N.old.
 * A file that is moved unread has `from` instead, and waits as N.new between its two places.
 */
const journalSchema = z.array(
  z.object({ file: z.string(), hash: z.string().nullable(), from: z.string().optional() }),
)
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

  /** For a link or a large file. Only its folders are confined, since a link may point anywhere. */
  move(from: string, to: string): void {
    for (const file of [from, to]) confinedPath(this.root, dirname(file))
    mkdirSync(this.staging, { recursive: true })
    this.journal.push({ file: to, hash: null, from })
  }

  get moves(): [from: string, to: string][] {
    return this.journal.flatMap(({ from, file }) => (from ? [[from, file]] : []))
  }

  /** `announce` runs once the journal stands, before any file changes. A failure is thrown with the old files back in place. */
  apply(announce?: () => void): void {
    if (this.journal.length === 0) return
    const steps = [...this.journal.entries()].map(([index, entry]) => ({
      ...entry,
      index,
      staged: join(this.staging, `${index}.new`),
    }))
    try {
      for (const step of steps) if (!step.from) this.keepOld(step.index, step)
      replaceFile(join(this.staging, JOURNAL_FILE), JSON.stringify(this.journal))
      announce?.()
      // Old names go first: where case is ignored, a new name may be an old one respelled.
      for (const { file, hash, from, staged } of steps) {
        if (from) moveInto(join(this.root, from), staged)
        if (hash === null) removeFile(this.root, from ?? file)
      }
      for (const { file, hash, from, staged } of steps)
        if (from || hash !== null) moveInto(staged, join(this.root, file))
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
  const journal = readJournal(staging)
  for (const [index, { file, hash, from }] of [...journal.entries()].reverse()) {
    if (from) {
      const place = (moved: string): string => join(confinedPath(root, dirname(moved)), basename(moved))
      const found = [place(from), join(staging, `${index}.new`), place(file)].find((path) =>
        unlessMissing(() => lstatSync(path)),
      )
      if (found && found !== place(from)) moveInto(found, place(from))
      continue
    }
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

/** A journal that cannot be read undoes nothing. Its staged files are set aside, so that they block no later work. */
function readJournal(staging: string): Journal {
  const bytes = readIfPresent(join(staging, JOURNAL_FILE))
  const journal = bytes ? ignoringErrors(() => journalSchema.parse(JSON.parse(bytes.toString()))) : []
  if (journal) return journal
  const aside = `${staging}.damaged-${Date.now()}`
  moveInto(staging, aside)
  emitWarning(
    `The journal of an interrupted write is damaged, so that write could not be undone. Check the presets that changed last. The files from before and after it are in ${aside}.`,
  )
  return []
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
