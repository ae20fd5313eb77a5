// Which files make up one version of a preset, and which only travel with it.

import { unlessFailing } from '#shared/base/errors'
import { MAX_ICON_BYTES } from '#shared/base/limits'
import {
  SIDE_FILES,
  CARD_FILE,
  LIBRARY_FOLDER,
  PAYLOAD_FILE,
  splitPresetFile,
} from '#shared/formats/preset/files'
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { filesUnder, readConfined } from './files/confined'
import { sha256 } from './files/hash'
import { STATE_FOLDER } from './state-folder'

/** By path in the project. */
export type Snapshot = Map<string, Uint8Array>
export type Checksums = Record<string, { size: number; sha256: string }>

const OWN_FILES = [CARD_FILE, PAYLOAD_FILE, ...SIDE_FILES]

/** Holds a preset's merge bases for played characters. They are this user's, and are versioned with the preset. */
export function playedBasesFolder(life: string): string {
  return `${STATE_FOLDER}/bases/${encodeURIComponent(life)}`
}

/** A preset's folder. Its attachments are links and large files, which the history moves along but never copies. */
export function readPresetFolder(root: string, name: string): { files: Snapshot; attachments: string[] } {
  const files: Snapshot = new Map()
  const attachments: string[] = []
  for (const path of filesUnder(root, `${LIBRARY_FOLDER}/${name}`)) {
    const stats = lstatSync(join(root, path))
    const isOwn = OWN_FILES.includes(splitPresetFile(path)?.file ?? '')
    const mayCopy = isOwn || (stats.isFile() && stats.size <= MAX_ICON_BYTES)
    const bytes = mayCopy && unlessFailing(() => readConfined(root, path))
    if (bytes) files.set(path, bytes)
    else attachments.push(path)
  }
  return { files, attachments }
}

export function snapshotOf(root: string, files: readonly string[]): Snapshot {
  const snapshot: Snapshot = new Map()
  for (const file of files) {
    const bytes = readConfined(root, file)
    if (bytes) snapshot.set(file, bytes)
  }
  return snapshot
}

/** A preset as it is now.  */
export function presetSnapshot(root: string, name: string, life: string): Snapshot {
  const { files } = readPresetFolder(root, name)

  return new Map([...files, ...snapshotOf(root, filesUnder(root, playedBasesFolder(life)))])
}

export function checksumsOf(snapshot: Snapshot): Checksums {
  return Object.fromEntries(
    [...snapshot].map(([file, bytes]) => [file, { size: bytes.length, sha256: sha256(bytes) }]),
  )
}

export function differingFiles(a: Checksums, b: Checksums): string[] {
  return Object.keys({ ...a, ...b }).filter((file) => a[file]?.sha256 !== b[file]?.sha256)
}

/** The name of the preset that these paths belong to. */
export function presetNameIn(paths: Iterable<string>): string | undefined {
  return [...paths].map(splitPresetFile).find(Boolean)?.name
}
