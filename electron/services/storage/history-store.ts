// Each life of a preset, and each other project file, has a folder here: an index of versions, and their files named by checksum.

import { inFile, StudioError, toFailure, type Failure } from '#shared/base/errors'
import { FORMAT_VERSIONS, parseFormat } from '#shared/formats/format'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { readConfined, readConfinedText } from './files/confined'
import { ignoringErrors, unlessMissing } from './files/disk'
import { sha256 } from './files/hash'
import { checksumsOf, differingFiles, presetNameIn, type Checksums, type Snapshot } from './snapshot'
import { STATE_FOLDER, statePath } from './state-folder'
import type { Transaction } from './transaction'

export const MAX_VERSIONS = 50
const MAX_HISTORY_BYTES = 256 * 1024 * 1024
/** Whatever their size: the current version and the one before it. */
const MIN_VERSIONS = 2
const INDEX_FILE = 'versions.json'
/** Without its index a history is only files named by checksum, so there are two. */
const SPARE_INDEX_FILE = 'versions.spare.json'

const recordSchema = z.object({
  version: z.int(),
  time: z.string(),
  label: z.string(),
  changeId: z.string().optional(),
  /** By path in the project. A version without files records a deletion. */
  files: z.record(z.string(), z.object({ size: z.number(), sha256: z.string().regex(/^[\da-f]{64}$/) })),
})
const indexSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSIONS.history),
  versions: z.array(recordSchema),
})

export type VersionRecord = z.infer<typeof recordSchema>

/** What a preset was called in a version. Nothing for the record of a deletion. */
export function nameIn(record: VersionRecord | undefined): string | undefined {
  return presetNameIn(Object.keys(record?.files ?? {}))
}

/** The kept versions of one unit: a project file by its path, or a preset as `library/<life>`. */
export class History {
  /** Oldest first. */
  readonly versions: VersionRecord[] = []
  /** Why the index cannot be read. There are then no versions. */
  readonly failure: Failure | undefined
  readonly folder: string
  private readonly added = new Map<string, Uint8Array>()

  constructor(
    private readonly root: string,
    readonly unit: string,
  ) {
    this.folder = `${STATE_FOLDER}/history/${encodeURIComponent(unit.toLowerCase())}`
    try {
      this.versions = this.readIndex(INDEX_FILE)
    } catch (error) {
      const failure = toFailure(error)
      const isNewer = failure.code === 'unsupported-version'
      this.versions = (!isNewer && ignoringErrors(() => this.readIndex(SPARE_INDEX_FILE))) || []
      if (this.versions.length === 0) this.failure = failure
    }
  }

  static all(root: string): History[] {
    const entries =
      unlessMissing(() => readdirSync(statePath(root, 'history'), { withFileTypes: true })) ?? []
    return entries
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => new History(root, decodeURIComponent(name)))
  }

  get isUnused(): boolean {
    return this.versions.length === 0 && !this.failure
  }

  /** What the preset is called in the newest version. */
  get name(): string | undefined {
    return nameIn(this.versions.at(-1))
  }

  /** Refuses a kept file that no longer has its size and checksum. */
  read(file: string, checksum: Checksums[string]): Buffer {
    const bytes = readConfined(this.root, `${this.folder}/${checksum.sha256}`)
    if (bytes?.length === checksum.size && sha256(bytes) === checksum.sha256) return bytes
    throw new StudioError(
      'unreadable',
      `The kept copy of ${file} is damaged or missing. Choose another version.`,
    )
  }

  /** Adds a version, unless the newest is the same. Either way, `stage` sees to it that its copies are whole. */
  add(snapshot: Snapshot, label: string, changeId?: string): void {
    const files = checksumsOf(snapshot)
    for (const [file, bytes] of snapshot) this.added.set(files[file]?.sha256 ?? '', bytes)
    const newest = this.versions.at(-1)
    if (differingFiles(newest?.files ?? {}, files).length === 0) return
    const version = (newest?.version ?? 0) + 1
    this.versions.push({ version, time: new Date().toISOString(), label, changeId, files })
  }

  /** Puts the added versions, and the dropping of the oldest, into the transaction that they describe. */
  stage(transaction: Transaction): void {
    if (this.failure) this.setIndexAside(transaction, this.failure)
    const before = this.sizes()
    while (this.versions.length > MIN_VERSIONS && this.isOverLimit()) this.versions.shift()
    const needed = this.sizes()
    for (const hash of before.keys()) {
      const copy = `${this.folder}/${hash}`
      if (!needed.has(hash) && existsSync(join(this.root, copy))) transaction.remove(copy)
    }
    for (const [hash, bytes] of this.added) {
      const copy = `${this.folder}/${hash}`
      // The original may be about to go, so a copy that is already there is checked and not trusted.
      if (needed.has(hash) && !readConfined(this.root, copy, Infinity)?.equals(bytes))
        transaction.write(copy, bytes, { hash })
    }
    const index = JSON.stringify({ formatVersion: FORMAT_VERSIONS.history, versions: this.versions })
    transaction.write(`${this.folder}/${INDEX_FILE}`, index)
    transaction.write(`${this.folder}/${SPARE_INDEX_FILE}`, index, { flush: false })
  }

  /** A damaged index must not stop people from saving. A newer one is another release's to write. */
  private setIndexAside(transaction: Transaction, failure: Failure): void {
    if (failure.code !== 'unreadable') throw StudioError.from(failure)
    const damaged = readConfined(this.root, `${this.folder}/${INDEX_FILE}`) ?? ''
    transaction.write(`${this.folder}/versions.damaged-${Date.now()}.json`, damaged)
  }

  private sizes(): Map<string, number> {
    return new Map(
      this.versions.flatMap(({ files }) => Object.values(files).map(({ sha256, size }) => [sha256, size])),
    )
  }

  private isOverLimit(): boolean {
    const bytes = [...this.sizes().values()].reduce((sum, size) => sum + size, 0)
    return this.versions.length > MAX_VERSIONS || bytes > MAX_HISTORY_BYTES
  }

  private readIndex(name: string): VersionRecord[] {
    const file = `${this.folder}/${name}`
    const text = readConfinedText(this.root, file)
    return text === undefined ? [] : inFile(file, () => parseFormat(indexSchema, text)).versions
  }
}
