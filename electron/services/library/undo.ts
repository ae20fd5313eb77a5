import { StudioError } from '#shared/base/errors'
import { isNameTaken, nameKey } from '#shared/formats/preset/name'
import type { FileHashes, WriteResult } from '#shared/formats/preset/stored'
import type { Project } from '../project/project'
import { commit, type FileChange } from '../storage/commit'
import { History, nameIn, type VersionRecord } from '../storage/history-store'
import { lifeIn, type Life } from '../storage/life'
import type { Checksums } from '../storage/snapshot'
import { presetNames } from './read'
import { isLeftByRename } from './trash'
import { changesToReach, underName } from './version-files'

/** Takes back one commit in every file that it touched, unless one of them has changed since. */
export function undoChange(project: Project, changeId: string): Promise<WriteResult> {
  return commit(project, () => {
    const changes: FileChange[] = []
    const expected: FileHashes = {}
    const lives = new Map<string, Life>()
    let label: string | undefined
    for (const history of History.all(project.root)) {
      const index = history.versions.findIndex((version) => version.changeId === changeId)
      const [before, after] = [history.versions[index - 1], history.versions[index]]
      if (!after || isLeftByRename(after)) continue
      if (!before && after.version > 1)
        throw new StudioError('refused', `The history no longer reaches back before change ${changeId}.`)
      const { name, current, wanted } = statesOf(project, history, before, after)
      const life = lifeIn(history)
      label = after.label
      const present = new Set(Object.keys(current).map((file) => file.toLowerCase()))
      for (const change of changesToReach({ name, history, current }, wanted)) {
        changes.push(change)
        // Where case is ignored, the old spelling of a renamed preset finds the files of the new one.
        if (current[change.file] || !present.has(change.file.toLowerCase()))
          expected[change.file] = current[change.file]?.sha256 ?? null
        if (change.preset && life) lives.set(change.preset, life)
      }
    }
    if (label === undefined) throw new StudioError('usage', `The history has no change "${changeId}".`)
    return { label: `Undid: ${label}`, changes, expected, lives }
  })
}

/** The files after and before a change, where the preset is today. */
function statesOf(
  project: Project,
  history: History,
  before: VersionRecord | undefined,
  after: VersionRecord,
): { name: string | undefined; current: Checksums; wanted: Checksums } {
  const [was, became, is] = [nameIn(before), nameIn(after), history.name]
  const [current, wanted] = [after.files, before?.files ?? {}]
  if (is !== undefined && was === became)
    return { name: is, current: underName(current, is), wanted: underName(wanted, is) }
  if (is !== became) {
    const fate = became === undefined ? 'restored' : 'renamed or deleted'
    throw new StudioError('file-changed', `${became ?? was} has been ${fate} since. Nothing was written.`)
  }
  if (was !== undefined && nameKey(was) !== nameKey(is ?? '') && isNameTaken(was, presetNames(project))) {
    const advice =
      is === undefined ? 'Restore it from the trash, under another name.' : 'Rename that one first.'
    throw new StudioError('file-changed', `Another preset is called ${was} now. ${advice}`)
  }
  return { name: was ?? is, current, wanted }
}
