// Each preset, and each other project file, has a folder of its own here: an index of versions, and their files named by checksum.

import { StudioError } from '#shared/base/errors'
import { FORMAT_VERSIONS } from '#shared/formats/format'
import { LIBRARY_FOLDER } from '#shared/formats/preset/files'
import { readdirSync } from 'node:fs'
import { z } from 'zod'
import { filesUnder, readConfined } from './files/confined'
import { unlessMissing } from './files/disk'
import { sha256 } from './files/hash'
import { STATE_FOLDER, statePath } from './state-folder'
import type { Transaction } from './transaction'

export const MAX_VERSIONS = 50
const MAX_HISTORY_BYTES = 256 * 1024 * 1024
/** Whatever their size: the current version and the one before it. */
const MIN_VERSIONS = 2

const checksumSchema = z.object({ size: z.number(), sha256: z.string().regex(/^[\da-f]{64}$/) })

const recordSchema = z.object({
  version: z.int(),
  time: z.string(),
  label: z.string(),
  changeId: z.string().optional(),
  /** By path in the project. A version without files records a deletion. */
  files: z.record(z.string(), checksumSchema),
})

const indexSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSIONS.history),
  versions: z.array(recordSchema),
})

export type Checksum = z.infer<typeof checksumSchema>
export type VersionRecord = z.infer<typeof recordSchema>
export type Snapshot = Map<string, Uint8Array>

/** What a file is versioned with: its preset's folder, or just itself. */
export function unitOf(file: string): string {
  return file.startsWith(`${LIBRARY_FOLDER}/`) ? file.split('/', 2).join('/') : file
}

export function snapshotOf(root: string, unit: string): Snapshot {
  const files = unit.startsWith(`${LIBRARY_FOLDER}/`) ? filesUnder(root, unit) : [unit]
  const snapshot: Snapshot = new Map()
  for (const file of files) {
    const bytes = readConfined(root, file)
    if (bytes) snapshot.set(file, bytes)
  }
  return snapshot
}

export function checksumsOf(snapshot: Snapshot): Record<string, Checksum> {
  return Object.fromEntries(
    [...snapshot].map(([file, bytes]) => [file, { size: bytes.length, sha256: sha256(bytes) }]),
  )
}

export function differingFiles(a: Record<string, Checksum>, b: Record<string, Checksum>): string[] {
  return Object.keys({ ...a, ...b }).filter((file) => a[file]?.sha256 !== b[file]?.sha256)
}

/** The kept versions of one unit. */
export class History {
  /** Oldest first. */
  readonly versions: VersionRecord[]
  private readonly folder: string
  private readonly added = new Map<string, Uint8Array>()

  constructor(
    private readonly root: string,
    unit: string,
  ) {
    this.folder = `${STATE_FOLDER}/history/${encodeURIComponent(unit.toLowerCase())}`
    this.versions = this.readIndex()
  }

  static all(root: string): History[] {
    const folders = unlessMissing(() => readdirSync(statePath(root, 'history'))) ?? []
    return folders.map((folder) => new History(root, decodeURIComponent(folder)))
  }

  /** Refuses a kept file that no longer has its size and checksum. */
  read(file: string, checksum: Checksum): Buffer {
    const bytes = readConfined(this.root, `${this.folder}/${checksum.sha256}`)
    if (bytes?.length === checksum.size && sha256(bytes) === checksum.sha256) return bytes
    throw new StudioError(
      'unreadable',
      `The kept copy of ${file} is damaged or missing. Choose another version.`,
    )
  }

  /** Adds a version, unless the newest is the same. */
  add(snapshot: Snapshot, label: string, changeId?: string): void {
    const files = checksumsOf(snapshot)
    const newest = this.versions.at(-1)
    if (differingFiles(newest?.files ?? {}, files).length === 0) return
    for (const [file, bytes] of snapshot) this.added.set(files[file]?.sha256 ?? '', bytes)
    this.versions.push({
      version: (newest?.version ?? 0) + 1,
      time: new Date().toISOString(),
      label,
      changeId,
      files,
    })
  }

  /** Continues another unit's history, as a renamed preset does. */
  inherit(earlier: History): void {
    for (const { time, label, files } of earlier.versions) {
      this.versions.push({ version: (this.versions.at(-1)?.version ?? 0) + 1, time, label, files })
      for (const { sha256 } of Object.values(files)) {
        const bytes = earlier.added.get(sha256) ?? readConfined(this.root, `${earlier.folder}/${sha256}`)
        if (bytes) this.added.set(sha256, bytes)
      }
    }
  }

  /** Puts the added versions, and the dropping of the oldest, into the transaction that they describe. */
  stage(transaction: Transaction): void {
    const dropped = new Set<string>()
    while (
      this.versions.length > MIN_VERSIONS &&
      (this.versions.length > MAX_VERSIONS || this.totalBytes() > MAX_HISTORY_BYTES)
    ) {
      for (const { sha256 } of Object.values(this.versions.shift()?.files ?? {})) dropped.add(sha256)
    }
    const needed = this.sizes()
    const present = new Set(unlessMissing(() => readdirSync(`${this.root}/${this.folder}`)))
    for (const hash of dropped)
      if (!needed.has(hash) && present.has(hash)) transaction.remove(`${this.folder}/${hash}`)
    for (const [hash, bytes] of this.added) {
      if (needed.has(hash) && !present.has(hash))
        transaction.write(`${this.folder}/${hash}`, bytes, { flush: false, hash })
    }
    transaction.write(
      `${this.folder}/versions.json`,
      JSON.stringify({ formatVersion: FORMAT_VERSIONS.history, versions: this.versions }),
    )
  }

  private sizes(): Map<string, number> {
    return new Map(
      this.versions.flatMap(({ files }) => Object.values(files).map(({ sha256, size }) => [sha256, size])),
    )
  }

  private totalBytes(): number {
    return [...this.sizes().values()].reduce((sum, size) => sum + size, 0)
  }

  private readIndex(): VersionRecord[] {
    const bytes = readConfined(this.root, `${this.folder}/versions.json`)
    try {
      return bytes ? indexSchema.parse(JSON.parse(bytes.toString())).versions : []
    } catch {
      // A damaged index must not stop people from saving. The files that it listed stay in the folder.
      return []
    }
  }
}
