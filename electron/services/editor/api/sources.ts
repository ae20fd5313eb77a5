import type { Handlers } from '#shared/api/call'
import type { sourceCalls } from '#shared/api/sources'
import { summarize } from '#shared/operations/sources/folder-save'
import { questionsAbout } from '#shared/setup/questions/open-questions'
import { fieldNotes } from '#shared/setup/schema-update/drift'
import { capturePreset } from '../../capture/apply'
import { stripSave } from '../../capture/strip-save'
import { toDataUrl, toIcon } from '../../library/icon'
import { assertNameFree } from '../../library/manage'
import { approvedHosts, approveHost, revokeHost } from '../../sources/access/host-approval'
import { heldSave, holdSave, releaseSave } from '../../sources/held-saves'
import { listSources } from '../../sources/list-sources'
import { readSave } from '../../sources/read-save'
import { SaveFolder } from '../../sources/save-folder'
import type { Session } from '../session'

export function sourceHandlers(session: Session): Handlers<typeof sourceCalls> {
  const folders = new Map<string, SaveFolder>()
  session.whileProjectOpen(() => () => folders.clear())

  function folderOf(source: string): SaveFolder {
    const folder = folders.get(source) ?? new SaveFolder(session.project, source)
    folders.set(source, folder)
    return folder
  }

  return {
    listSources: () => listSources(session.project.game.settings),
    listFolderSaves: ({ source }) => folderOf(source).list(),
    async readFolderThumbnail({ source, save }) {
      const { thumbnail } = await folderOf(source).open(save)
      return thumbnail ? toDataUrl(thumbnail) : null
    },
    async holdSave({ source, strip, preset }) {
      const save = await session.withProgress(
        source.kind === 'game' ? 'Waiting for the game' : 'Reading the save',
        () => readSave(session.project, source),
      )
      // Refuses another game's save while the user is still choosing the source.
      stripSave(session.project, save, { optional: strip, preset })
      const thumbnail = save.thumbnail && toDataUrl(toIcon(save.thumbnail))
      return { saveId: holdSave(save), origin: save.origin, thumbnail }
    },
    releaseSave: ({ saveId }) => void releaseSave(saveId),
    previewStrip({ saveId, strip, preset }) {
      const save = heldSave(saveId)
      const { notes = [] } = save
      const { payload, report } = stripSave(session.project, save, { optional: strip, preset })
      return {
        summary: summarize(payload),
        stripped: report,
        questions: questionsAbout(payload),
        notes: [...notes, ...fieldNotes(payload)],
      }
    },
    captureNewPreset({ saveId, name, strip, withIcon }) {
      const save = heldSave(saveId)
      // One that has appeared on disk meanwhile must not be recaptured without a review.
      assertNameFree(session.project, name)
      return capturePreset(session.project, { name, strip, save, withoutIcon: !withIcon })
    },
    listHosts: approvedHosts,
    approveHost,
    revokeHost: ({ origin }) => revokeHost(origin),
  }
}
