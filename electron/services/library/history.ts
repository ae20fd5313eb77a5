import { StudioError, unlessFailing } from '#shared/base/errors'
import { compareText } from '#shared/base/wording'
import { LIBRARY_FOLDER, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import type { PresetVersion, TrashedPreset } from '#shared/formats/preset/history'
import { withoutAssetPrefix } from '#shared/formats/preset/name'
import type { WriteResult } from '#shared/formats/preset/stored'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import {
  checksumsOf,
  differingFiles,
  History,
  snapshotOf,
  type Checksum,
  type VersionRecord,
} from '../storage/history-store'
import { PresetFiles } from './preset-files'
import { assertUnlocked, findPreset, presetNames, readSummary } from './read'

interface PresetHistory {
  name: string
  history: History
  /** Newest first, without the records of deletions. */
  versions: PresetVersion[]
  current: Record<string, Checksum>
}

/** Newest first. The preset may be in the trash. */
export function listVersions(project: Project, name: string): { name: string; versions: PresetVersion[] } {
  const { name: spelled, versions } = historyOf(project, name)
  return { name: spelled, versions }
}

export function readVersion(project: Project, name: string, version: number): PresetFiles {
  const kept = historyOf(project, name)
  return filesOf(project, kept, findVersion(kept, version))
}

/** The newest version that is not the current one and whose card and payload can both be read. */
export function lastGoodVersion(project: Project, name: string): PresetVersion | undefined {
  const kept = historyOf(project, name)
  return kept.versions.find((version) => !version.isCurrent && isReadable(filesOf(project, kept, version)))
}

export function listTrash(project: Project): TrashedPreset[] {
  const present = new Set(presetNames(project).map((name) => name.toLowerCase()))
  return History.all(project.root)
    .flatMap(({ versions }): TrashedPreset[] => {
      const [last, deletion] = versions.slice(-2)
      const name = last && nameIn(last)
      const isDeleted = deletion && !nameIn(deletion) && !deletion.label.startsWith(RENAME_LABEL)
      return name && isDeleted && !present.has(name.toLowerCase())
        ? [{ name, deletedAt: deletion.time, version: last.version }]
        : []
    })
    .sort((a, b) => compareText(b.deletedAt, a.deletedAt))
}

/** A renamed preset leaves its old name empty, but is not in the trash. */
export const RENAME_LABEL = 'Renamed'

/** Brings back every file of a version, by default the last good one. What it replaces is kept too. */
export async function restoreVersion(
  project: Project,
  name: string,
  version?: number,
): Promise<WriteResult & { name: string; version: number }> {
  const wanted = version ?? lastGoodVersion(project, name)?.version
  if (wanted === undefined)
    throw new StudioError('refused', `There is no earlier version of ${name} to restore.`)
  const result = await commit(project, () => {
    const kept = historyOf(project, name)
    const { files } = findVersion(kept, wanted)
    const differing = differingFiles(files, kept.current)
    // A locked payload that is damaged is exactly what a restore is for.
    if (
      differing.includes(PAYLOAD_FILE) &&
      unlessFailing(() => new PresetFiles(project, kept.name).payload())
    )
      assertUnlocked(readSummary(project, kept.name))
    const changes = differing.map((file) => restored(kept.history, presetFile(kept.name, file), files[file]))
    return { label: `Restored version ${wanted}`, changes }
  })
  return { ...result, name: historyOf(project, name).name, version: wanted }
}

/** Takes back one commit in every file that it touched, unless one of them has changed since. */
export function undoChange(project: Project, changeId: string): Promise<WriteResult> {
  return commit(project, () => {
    const steps = History.all(project.root).flatMap((history) => {
      const index = history.versions.findIndex((version) => version.changeId === changeId)
      const [before, after] = [history.versions[index - 1], history.versions[index]]
      if (!after) return []
      if (!before && after.version > 1)
        throw new StudioError('refused', `The history no longer reaches back before change ${changeId}.`)
      const old = before?.files ?? {}
      return differingFiles(old, after.files).map((file) => ({
        after,
        change: restored(history, file, old[file]),
      }))
    })
    if (!steps[0]) throw new StudioError('usage', `The history has no change "${changeId}".`)
    return {
      label: `Undid: ${steps[0].after.label}`,
      changes: steps.map(({ change }) => change),
      expected: Object.fromEntries(
        steps.map(({ after, change }) => [change.file, after.files[change.file]?.sha256 ?? null]),
      ),
    }
  })
}

function restored(history: History, file: string, checksum: Checksum | undefined): FileChange {
  return { file, content: checksum ? history.read(file, checksum) : null }
}

function historyOf(project: Project, wanted: string): PresetHistory {
  const present = findPreset(project, wanted)
  const history = new History(project.root, `${LIBRARY_FOLDER}/${present ?? withoutAssetPrefix(wanted)}`)
  const name = present ?? history.versions.map(nameIn).filter(Boolean).at(-1)
  if (!name) throw new StudioError('no-preset', `There is no preset "${wanted}" in the library or the trash.`)
  const current = byFileName(checksumsOf(snapshotOf(project.root, `${LIBRARY_FOLDER}/${name}`)))
  const versions = history.versions.filter(nameIn).map((record) => {
    const files = byFileName(record.files)
    return { ...record, files, isCurrent: differingFiles(files, current).length === 0 }
  })
  return { name, history, current, versions: versions.reverse() }
}

function nameIn({ files }: VersionRecord): string | undefined {
  const [folder, name] = Object.keys(files)[0]?.split('/') ?? []
  return folder === LIBRARY_FOLDER ? name : undefined
}

function byFileName(files: Record<string, Checksum>): Record<string, Checksum> {
  return Object.fromEntries(
    Object.entries(files).map(([file, checksum]) => [file.split('/').slice(2).join('/'), checksum]),
  )
}

function findVersion({ name, versions }: PresetHistory, wanted: number): PresetVersion {
  const found = versions.find(({ version }) => version === wanted)
  if (!found)
    throw new StudioError('usage', `${name} has no version ${wanted}. "history ${name}" lists the kept ones.`)
  return found
}

function filesOf(
  project: Project,
  { name, history }: PresetHistory,
  { files, version }: PresetVersion,
): PresetFiles {
  return new PresetFiles(project, name, {
    read: (file) => files[file] && history.read(file, files[file]),
    describe: (file) => `${file} of ${name} (version ${version})`,
  })
}

function isReadable(files: PresetFiles): boolean {
  return unlessFailing(() => files.card() && files.payload()) !== undefined
}
