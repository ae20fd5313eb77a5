// The trash is the histories that end in a deletion.

import { StudioError, unlessFailing, type Failure } from '#shared/base/errors'
import { compareText } from '#shared/base/wording'
import { parseCard } from '#shared/formats/preset/card'
import { CARD_FILE, presetFile } from '#shared/formats/preset/files'
import type { RestoreResult, Trash, TrashedPreset } from '#shared/formats/preset/history'
import { findByName, isNameTaken } from '#shared/formats/preset/name'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import { History, nameIn, type VersionRecord } from '../storage/history-store'
import { lifeIn, trashIdOf, type Life } from '../storage/life'
import { checksumsOf, presetSnapshot } from '../storage/snapshot'
import { followingRestore } from './base-links'
import { assertNameFree } from './manage'
import { freePresetName, listPresets, presetNames, readSummary } from './read'
import { changesToReach, noSuchVersion, underName } from './version-files'

interface DeletedPreset extends TrashedPreset {
  life: Life
  history: History
}

/** The first release ended a history at a rename too, and began a copy under the new name. */
export function isLeftByRename(record: VersionRecord): boolean {
  return Object.keys(record.files).length === 0 && record.label.startsWith('Renamed')
}

/** Newest first. */
export function deletedPresets({ root }: Project, histories = History.all(root)): DeletedPreset[] {
  return histories
    .flatMap((history): DeletedPreset[] => {
      const [last, deletion] = history.versions.slice(-2)
      const [life, name] = [lifeIn(history), nameIn(last)]
      if (!life || !last || !name || !deletion || nameIn(deletion) || isLeftByRename(deletion)) return []
      return [
        {
          id: trashIdOf(life),
          name,
          deletedAt: deletion.time,
          version: last.version,
          life,
          history,
        },
      ]
    })
    .sort((a, b) => compareText(b.deletedAt, a.deletedAt))
}

export function listTrash(project: Project): Trash {
  const histories = History.all(project.root)
  return {
    trash: deletedPresets(project, histories).map(({ life, history, ...entry }) => ({
      ...entry,
      displayName: displayNameIn(history, entry.name),
    })),
    problems: histories.flatMap((history) =>
      history.failure && lifeIn(history) ? unreadable(history, history.failure) : [],
    ),
  }
}

function displayNameIn(history: History, name: string): string | undefined {
  const file = presetFile(name, CARD_FILE)
  const checksum = history.versions.at(-2)?.files[file]
  return checksum && unlessFailing(() => parseCard(history.read(file, checksum).toString()).displayName)
}

function unreadable(history: History, { message }: Failure): string {
  const name = lifeIn(history)?.split('/')[0]
  return `The history of "${name}" cannot be read, so it is not listed even if it was deleted. Its files are still in ${history.folder}. ${message}`
}

export interface RestoreRequest {
  id: string
  /** The default is its old name, or a free one like it. */
  as?: string | undefined
  /** The default is the last one whose copies are whole. */
  version?: number | undefined
}

/** Brings a deleted preset back with its history. It touches no other preset, except to tell its variants. */
export async function restoreDeleted(project: Project, request: RestoreRequest): Promise<RestoreResult> {
  let restored = { name: '', version: 0, notes: [] as string[] }
  const result = await commit(project, () => {
    const deleted = deletedPresets(project).find(({ id }) => id === request.id)
    if (!deleted) throw new StudioError('no-preset', `The trash has nothing with the id "${request.id}".`)
    const name = chooseName(project, deleted.name, request.as)
    const current = checksumsOf(presetSnapshot(project.root, name, deleted.life))
    const changesOf = ({ files }: VersionRecord): FileChange[] =>
      changesToReach({ name, history: deleted.history, current }, underName(files, name))
    const record = chooseVersion(deleted, request.version, changesOf)
    const notes = []
    if (name !== (request.as ?? deleted.name)) notes.push(`Another preset is called ${deleted.name} now.`)
    if (record.version !== (request.version ?? deleted.version))
      notes.push(`The copy of version ${deleted.version}, as it was deleted, is damaged. This one is older.`)
    restored = { name, version: record.version, notes }
    return {
      label: `Restored version ${record.version}`,
      changes: [...changesOf(record), ...followingRestore(project, deleted.id, name)],
      lives: new Map([[name, deleted.life]]),
    }
  })
  return { ...result, ...restored, notes: [...restored.notes, ...aliasClashes(project, restored.name)] }
}

function chooseName(project: Project, old: string, wanted: string | undefined): string {
  if (wanted !== undefined) assertNameFree(project, wanted)
  return wanted ?? (isNameTaken(old, presetNames(project)) ? freePresetName(project, old) : old)
}

function chooseVersion(
  { name, history }: DeletedPreset,
  wanted: number | undefined,
  read: (record: VersionRecord) => unknown,
): VersionRecord {
  const records = history.versions.filter(nameIn).reverse()
  // With no whole version, reading the newest says what is damaged.
  const record =
    wanted === undefined
      ? (records.find((candidate) => unlessFailing(() => read(candidate))) ?? records[0])
      : records.find(({ version }) => version === wanted)
  if (record) return record
  throw noSuchVersion(name, wanted)
}

/** Which of two presets should answer to a name is the user's to say, so both cards stay as they are. */
export function aliasClashes(project: Project, name: string): string[] {
  const others = listPresets(project).filter((preset) => preset.name !== name)
  return [name, ...(readSummary(project, name).card?.aliases ?? [])].flatMap((word) => {
    const other = findByName(others, word)
    return other
      ? `${other.name} also answers to "${word}". Remove that alias, or rename one of them, before you cook.`
      : []
  })
}
