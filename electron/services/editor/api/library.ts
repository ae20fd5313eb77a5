import type { Handlers } from '#shared/api/call'
import type { libraryCalls, PresetEdits } from '#shared/api/library'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { StoredPreset } from '#shared/formats/preset/stored'
import { blankPayload } from '../../capture/blank'
import { basesIdOf } from '../../library/bases'
import { fromDataUrl, readIcon, toDataUrl } from '../../library/icon'
import { createPreset, deletePresets, duplicatePreset, movePreset, renamePreset } from '../../library/manage'
import { PresetFiles } from '../../library/preset-files'
import { listPresets, readSummary } from '../../library/read'
import { editCards, savePresets } from '../../library/save'
import { undoChange } from '../../library/undo'
import type { Project } from '../../project/project'
import { readConsistently } from '../../storage/commit'
import type { Session } from '../session'

function iconUrl(project: Project, name: string): string | null {
  const file = readSummary(project, name).card?.icon
  return file ? toDataUrl(readIcon(project, name, file)) : null
}

export function libraryHandlers(session: Session): Handlers<typeof libraryCalls> {
  function read<Result>(reader: (project: Project) => Result): Promise<Result> {
    const { project } = session
    return readConsistently(project, () => reader(project))
  }

  return {
    listPresets: () => read(listPresets),
    async readPreset({ name }) {
      const preset = await read((project) => readForEditing(project, name))
      const hash = preset.hashes[PAYLOAD_FILE]
      if (hash) session.payloadInView.hold(hash, preset.payloadText)
      return preset
    },
    readIcon: ({ name }) => read((project) => iconUrl(project, name)),
    savePreset: (edits) => saveEdits(session.project, edits),
    editCards: ({ names, ...edit }) =>
      editCards(
        session.project,
        names.map((name) => ({ name, ...edit })),
      ),
    createPreset: ({ name }) => createPreset(session.project, name, blankPayload(session.project)),
    duplicatePreset: ({ name, newName }) => duplicatePreset(session.project, name, newName),
    renamePreset: ({ name, newName }) => renamePreset(session.project, name, newName),
    deletePresets: ({ names }) => deletePresets(session.project, names),
    movePreset: ({ name, before }) => movePreset(session.project, name, before),
    undoChange: ({ changeId }) => undoChange(session.project, changeId),
  }
}

/** Saves what the editor holds, unless the files have changed since it read them. Gives them as they now are. */
export async function saveEdits(
  project: Project,
  { icon, hashes, ...texts }: PresetEdits,
): Promise<StoredPreset> {
  const bytes = typeof icon === 'string' ? fromDataUrl(icon) : icon
  await savePresets(project, 'Edited', [{ ...texts, icon: bytes, expected: hashes }])
  return readForEditing(project, texts.name)
}

function readForEditing(project: Project, name: string): StoredPreset {
  return { ...new PresetFiles(project, name).stored(), basesId: basesIdOf(project, name) }
}
