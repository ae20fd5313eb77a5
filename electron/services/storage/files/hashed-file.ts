import { StudioError } from '#shared/base/errors'
import { MAX_SAVE_BYTES } from '#shared/base/limits'
import type { Stats } from 'node:fs'
import { readConfined, statConfined } from './confined'
import { sha256 } from './hash'

/** A second edit within one tick of the file system's clock would leave the same stamp. */
const SETTLED_AFTER_MS = 100
const COARSE_CLOCK_MS = 10

/** Hashes by file stamp. */
export interface KnownHashes {
  get(stamp: string): string | undefined
  set(stamp: string, hash: string): void
}

/** A file whose hash may be known without reading it. Both are worked out only when asked for. */
export interface HashedFile {
  hash: () => string
  bytes: () => Buffer
}

export function openHashed(
  root: string,
  file: string,
  known: KnownHashes | undefined,
  limitBytes = MAX_SAVE_BYTES,
): HashedFile | undefined {
  const found = known && statConfined(root, file)
  const stamp = found && stampOf(found.path, found.stats)
  let hash = stamp && known?.get(stamp)
  if (hash) {
    let bytes: Buffer | undefined
    const expected = hash
    return { hash: () => expected, bytes: () => (bytes ??= readExpecting(root, file, expected, limitBytes)) }
  }
  const bytes = readConfined(root, file, limitBytes)
  if (!bytes) return undefined
  if (stamp) known?.set(stamp, (hash = sha256(bytes)))
  return { hash: () => (hash ??= sha256(bytes)), bytes: () => bytes }
}

/**
 * What changes whenever the content does. Unlike the modification time, the change time cannot be put back.
 * A file system with a coarse clock, such as FAT, keeps no true change time, so its files are always read.
 * The path is part of it because NTFS's file ids are too large for a number, which rounds neighbours to one.
 */
function stampOf(path: string, { dev, ino, size, mtimeMs, ctimeMs }: Stats): string | undefined {
  const isReliable = ctimeMs % COARSE_CLOCK_MS !== 0 && Date.now() - ctimeMs > SETTLED_AFTER_MS
  return isReliable ? `${path},${dev},${ino},${size},${mtimeMs},${ctimeMs}` : undefined
}

function readExpecting(root: string, file: string, hash: string, limitBytes: number): Buffer {
  const bytes = readConfined(root, file, limitBytes)
  if (bytes && sha256(bytes) === hash) return bytes
  throw new StudioError('file-changed', `${file} changed while it was being read. Try again.`, { file })
}
