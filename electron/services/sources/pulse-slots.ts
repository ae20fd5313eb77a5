// The slots of the Pulse Save plugin.
// docs/reference/binary-saves.md says which names its manual gives, and which are assumed.

import { OPAQUE_KEY } from '#shared/formats/gvas/codec'
import { groupBy } from '#shared/base/group-by'
import { oneLine } from '#shared/base/wording'
import { isContainer, isObject, valueAt, type JsonObject, type JsonValue } from '#shared/json/value'
import type { FolderSave } from '#shared/operations/sources/folder-save'
import { parse } from 'node:path'
import { crc32 } from '../storage/files/hash'
import { findSaveFiles, type SaveFile } from './folder-files'

const META_FILE = 'slot_meta.sav'
/** In the order in which the plugin's own readers try them. */
const VERSIONS = {
  staged: (file: string) => `.staging/${file}`,
  committed: (file: string) => file,
  backup: (file: string) => `${file}.bak`,
}
const META_FIELDS = ['DisplayName', 'SavedAt', 'PlayTime', 'LevelName']

type Version = keyof typeof VERSIONS

export interface SlotFile extends SaveFile {
  slot?: { name: string; version: Version; metas: SaveFile[] }
}

export interface SlotMeta extends Partial<
  Pick<FolderSave, 'name' | 'savedAt' | 'playTimeSeconds' | 'location'>
> {
  thumbnail?: JsonValue | undefined
}

/** For each slot, newest first, the versions of its entry. Each has the metas that may describe it, the likeliest first. */
export async function findSlots(folder: string, entry: string): Promise<SlotFile[][]> {
  const versionsOf = async (file: string): Promise<(SaveFile & { name: string; version: Version })[]> => {
    const found = Object.entries(VERSIONS).map(async ([version, pathOf]) =>
      (await findSaveFiles(folder, `*/${pathOf(file)}`)).map((each) => ({
        ...each,
        name: each.file.split('/')[0] ?? '',
        version: version as Version,
      })),
    )
    return (await Promise.all(found)).flat()
  }
  const metasBySlot = groupBy(await versionsOf(META_FILE), ({ name }) => name)
  const files = (await versionsOf(entry)).map(({ name, version, ...file }) => {
    const isLikely = (meta: { version: Version }): number =>
      Number((meta.version === 'backup') === (version === 'backup'))
    const metas = [...(metasBySlot.get(name) ?? [])].sort((a, b) => isLikely(b) - isLikely(a))
    return { ...file, slot: { name, version, metas } }
  })
  const timeOf = (versions: SaveFile[]): number => Math.max(...versions.map(({ modifiedMs }) => modifiedMs))
  return [...groupBy(files, ({ slot }) => slot.name).values()].sort((a, b) => timeOf(b) - timeOf(a))
}

/**
 * Of the decoded meta files, the one that was written with exactly these bytes. One with no stamp, or with that of
 * another entry, can prove nothing either way, and counts if it is the likeliest.
 */
export function metaOf(
  entry: { file: string; bytes: Uint8Array },
  metaSaves: JsonValue[],
): SlotMeta | undefined {
  const metas = metaSaves.flatMap((save) => findMeta(save) ?? [])
  const verdicts = metas.map((meta) => stampVerdict(field(meta, 'Entry'), entry))
  const meta = metas[verdicts.indexOf('match')] ?? (verdicts[0] === 'unknown' ? metas[0] : undefined)
  if (!meta) return undefined
  const words = (key: string): string | undefined => {
    const value = field(meta, key)
    const text = field(value, 'SourceString') ?? value
    return (typeof text === 'string' && oneLine(text)) || undefined
  }
  const [playTime, savedAt] = [field(meta, 'PlayTime'), Date.parse(words('SavedAt') ?? '')]
  const found = {
    name: words('DisplayName'),
    location: words('LevelName'),
    savedAt: savedAt > 0 ? new Date(savedAt).toISOString() : undefined,
    playTimeSeconds: typeof playTime === 'number' && playTime >= 0 ? playTime : undefined,
    thumbnail: pictureIn(field(meta, 'Thumbnail')),
  }
  return Object.fromEntries(Object.entries(found).filter(([, value]) => value !== undefined))
}

/** A long byte array of a binary save is opaque data. */
export function pictureIn(value: JsonValue | undefined): JsonValue | undefined {
  return field(value, OPAQUE_KEY) ?? value
}

/** The manual does not say how the record lies in the file, so it is known by its fields. */
function findMeta(save: JsonValue): JsonObject | undefined {
  const queue = [save]
  const records: JsonObject[] = []
  for (const value of queue) {
    if (isObject(value)) records.push(value)
    if (isContainer(value))
      for (const child of Object.values(value)) if (isContainer(child)) queue.push(child)
  }
  const scoreOf = (record: JsonObject): number =>
    META_FIELDS.filter((key) => field(record, key) !== undefined).length
  return records.filter((record) => scoreOf(record) > 0).sort((a, b) => scoreOf(b) - scoreOf(a))[0]
}

function stampVerdict(
  stamp: JsonValue | undefined,
  { file, bytes }: { file: string; bytes: Uint8Array },
): 'match' | 'mismatch' | 'unknown' {
  const named = (pattern: RegExp): JsonValue | undefined =>
    Object.entries(isObject(stamp) ? stamp : {}).find(([key]) => pattern.test(key))?.[1]
  const [size, crc, id] = [named(/size/i), named(/crc/i) ?? 0, named(/id(entifier)?$/i)]
  const isOtherEntry = typeof id === 'string' && !parse(file).base.toLowerCase().includes(id.toLowerCase())
  if (typeof size !== 'number' || size <= 0 || isOtherEntry) return 'unknown'
  // Blueprint has no unsigned integers, so the checksum may be negative.
  return size === bytes.length && Number(crc) >>> 0 === crc32(bytes) ? 'match' : 'mismatch'
}

function field(value: JsonValue | undefined, key: string): JsonValue | undefined {
  return valueAt(value, [key], true)
}
