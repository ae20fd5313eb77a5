import { StudioError, unlessFailing } from '#shared/base/errors'
import { CONFLICT_ADVICE, readConflictMarkers } from '#shared/formats/conflict-markers'
import {
  SIDE_FILES,
  CARD_FILE,
  PAYLOAD_FILE,
  presetFile,
  splitPresetFile,
} from '#shared/formats/preset/files'
import type { PresetVersion, RestoreResult } from '#shared/formats/preset/history'
import { nameKey, withoutAssetPrefix } from '#shared/formats/preset/name'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import { nameIn, type History, type VersionRecord } from '../storage/history-store'
import { historyOfLife, lifeOf, type Life } from '../storage/life'
import { checksumsOf, differingFiles, presetSnapshot, type Checksums } from '../storage/snapshot'
import { lockDigestOf } from './lock-digest'
import { PresetFiles } from './preset-files'
import { assertUnlocked, findPreset, readSummary } from './read'
import { aliasClashes, deletedPresets, restoreDeleted } from './trash'
import { changesToReach, noSuchVersion, underName } from './version-files'

interface PresetHistory {
  name: string
  life: Life
  history: History
  /** Set for a preset in the trash. */
  trashId?: string
  /** Empty for a preset that is not in the library. */
  current: Checksums
}

/** Newest first. The preset may be in the trash. */
export function listVersions(project: Project, name: string): { name: string; versions: PresetVersion[] } {
  const kept = historyOf(project, name)
  const records = kept.history.versions.filter(nameIn).reverse()
  return { name: kept.name, versions: records.map((record) => describe(kept, record)) }
}

export function readVersion(project: Project, name: string, version: number): PresetFiles {
  const kept = historyOf(project, name)
  return filesOf(project, kept, findVersion(kept, version))
}

/** The newest version that is not the current one and whose card and payload can both be read. */
export function lastGoodVersion(project: Project, name: string): PresetVersion | undefined {
  const kept = historyOf(project, name)
  if (conflictIn(project, kept.name)) return undefined
  const good = earlierVersions(kept).find((record) => isReadable(filesOf(project, kept, record)))
  return good && describe(kept, good)
}

/** Brings back every file of a version, by default the last good one. What it replaces is kept too. */
export async function restoreVersion(
  project: Project,
  name: string,
  version?: number,
): Promise<RestoreResult> {
  const kept = historyOf(project, name)
  if (kept.trashId) return restoreDeleted(project, { id: kept.trashId, version })

  const conflict = version === undefined ? conflictIn(project, kept.name) : undefined
  if (conflict) throw conflict
  const notes = deletedPresets(project)
    .filter((deleted) => nameKey(deleted.name) === nameKey(name))
    .map(
      (deleted) =>
        `The trash holds another ${deleted.name}, which "restore --deleted ${deleted.id}" brings back.`,
    )
  // After a delete, this is how the deleted preset is asked for. It must not roll back the one that has the name now.
  if (version === undefined && notes.length > 0 && isReadable(new PresetFiles(project, kept.name))) {
    const advice = `To take today's ${kept.name} back instead, name one of its versions.`
    throw new StudioError('refused', ['Nothing was restored.', ...notes, advice].join(' '))
  }
  const wanted = version ?? lastGoodVersion(project, name)?.version
  if (wanted === undefined)
    throw new StudioError(
      'refused',
      [`There is no earlier version of ${name} to restore.`, ...notes].join(' '),
    )
  if (version === undefined) {
    const skipped = earlierVersions(kept).filter((record) => record.version > wanted)
    notes.unshift(...skipped.map((record) => `Version ${record.version} is newer, but it cannot be read.`))
  }

  const aliasesNow = (): string[] => readSummary(project, kept.name).card?.aliases ?? []
  const aliases = aliasesNow()
  const result = await commit(project, () => {
    const now = historyOf(project, name)
    const changes = changesToReach(now, underName(findVersion(now, wanted).files, now.name))
    if (changesPayload(changes) && isIntact(project, now.name)) assertUnlocked(readSummary(project, now.name))
    return { label: `Restored version ${wanted}`, changes, lives: new Map([[now.name, now.life]]) }
  })
  for (const alias of aliases.filter((old) => !aliasesNow().includes(old)))
    notes.push(
      `That version lacks the alias "${alias}", so scripts and games can no longer load it by that name.`,
    )
  notes.push(...aliasClashes(project, kept.name))
  return { ...result, name: kept.name, version: wanted, notes }
}

/** A preset in conflict is not damaged, and an earlier version would drop one side's work. */
function conflictIn(project: Project, name: string): StudioError | undefined {
  const files = new PresetFiles(project, name)
  const marked = [CARD_FILE, PAYLOAD_FILE, ...SIDE_FILES].find((file) =>
    readConflictMarkers(unlessFailing(() => files.text(file)) ?? ''),
  )
  if (marked === undefined) return undefined
  return new StudioError(
    'conflict',
    `${presetFile(name, marked)} has an unresolved merge conflict. ${CONFLICT_ADVICE}`,
  )
}

/** A locked payload that is damaged, or that a merge has changed, is exactly what a restore is for. */
function isIntact(project: Project, name: string): boolean {
  const text = unlessFailing(() => new PresetFiles(project, name).payload().text)
  const lockDigest = readSummary(project, name).card?.lockDigest
  return text !== undefined && (lockDigest === undefined || lockDigest === lockDigestOf(text))
}

function changesPayload(changes: readonly FileChange[]): boolean {
  return changes.some(({ file }) => splitPresetFile(file)?.file === PAYLOAD_FILE)
}

/** A name means the preset that has it, else the last one that had it, and only then one that has it as an alias. */
function historyOf(project: Project, wanted: string): PresetHistory {
  const { root } = project
  const of = (name: string, life = lifeOf(root, name)): PresetHistory => {
    const history = historyOfLife(root, life)
    if (history.failure) throw StudioError.from(history.failure)
    return { name, life, history, current: checksumsOf(presetSnapshot(root, name, life)) }
  }
  const present = findPreset(project, wanted)
  if (present !== undefined && nameKey(present) === nameKey(wanted)) return of(present)
  const { history } = of(withoutAssetPrefix(wanted))
  if (history.name) return of(history.name)
  const deleted = deletedPresets(project).find(({ name }) => nameKey(name) === nameKey(wanted))
  if (deleted) return { ...of(deleted.name, deleted.life), trashId: deleted.id }
  if (present !== undefined) return of(present)
  throw new StudioError('no-preset', `There is no preset "${wanted}" in the library or the trash.`)
}

/** Newest first. The first release went on with a deleted preset's history when its name was reused, so this stops there. */
function earlierVersions({ name, history: { versions }, current }: PresetHistory): VersionRecord[] {
  const isOtherPreset = (index: number): boolean =>
    !nameIn(versions[index]) && !/^(Restored|Undid|Changed outside|$)/.test(versions[index + 1]?.label ?? '')
  const start = [...versions.keys()].filter(isOtherPreset).at(-1) ?? 0
  return versions
    .slice(start)
    .filter((record) => nameIn(record) && differingFiles(underName(record.files, name), current).length > 0)
    .reverse()
}

function describe({ name, current }: PresetHistory, record: VersionRecord): PresetVersion {
  const own = Object.entries(record.files).flatMap(([path, checksum]) => {
    const file = splitPresetFile(path)?.file
    return file === undefined ? [] : [[file, checksum] as const]
  })
  const isCurrent = differingFiles(underName(record.files, name), current).length === 0
  return { ...record, files: Object.fromEntries(own), isCurrent }
}

function findVersion({ name, history }: PresetHistory, wanted: number): VersionRecord {
  const found = history.versions.find((record) => record.version === wanted && nameIn(record))
  if (found) return found
  throw noSuchVersion(name, wanted)
}

function filesOf(project: Project, { name, history }: PresetHistory, record: VersionRecord): PresetFiles {
  const files = underName(record.files, name)
  return new PresetFiles(project, name, {
    read(file) {
      const checksum = files[presetFile(name, file)]
      return checksum && history.read(file, checksum)
    },
    describe: (file) => `${file} of ${name} (version ${record.version})`,
  })
}

function isReadable(files: PresetFiles): boolean {
  return unlessFailing(() => files.card() && files.payload()) !== undefined
}
