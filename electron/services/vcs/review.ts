import { StudioError, unlessFailing } from '#shared/base/errors'
import { compareText } from '#shared/base/wording'
import { identityProblems } from '#shared/check/identity-problems'
import { cardAsPayload, diffCards } from '#shared/diff/card'
import type { Change } from '#shared/diff/change'
import { diffPayloads } from '#shared/diff/diff'
import { CARD_FILE, PAYLOAD_FILE, presetFile } from '#shared/formats/preset/files'
import { nameKey } from '#shared/formats/preset/name'
import type { LibraryDiff, PresetDiff } from '#shared/operations/vcs/library-diff'
import type { Payload } from '#shared/payload/payload'
import { strip } from '#shared/strip/strip'
import { mapPresets } from '../library/each-preset'
import { PresetFiles } from '../library/preset-files'
import { presetNames, readSummary } from '../library/read'
import type { Project } from '../project/project'
import { readConsistently } from '../storage/commit'
import { Revision } from './revision'

/** The library on disk against a git revision. Both are read with today's schema and catalog. */
export function diffSince(project: Project, since: string): Promise<LibraryDiff> {
  const revision = Revision.named(project, since)
  return readConsistently(project, async () => {
    const names = presetNames(project)
    const paths = revision.names.flatMap((name) => [
      presetFile(name, CARD_FILE),
      presetFile(name, PAYLOAD_FILE),
    ])
    revision.preload(paths.filter((path) => !revision.holds(path)))
    const earlier = earlierNames(project, revision, names)
    const kept = new Set(earlier.values())
    const present = await mapPresets(names, (name) => {
      const [files, before] = [new PresetFiles(project, name), earlier.get(name)]
      return before === undefined
        ? entryOf(files, 'added')
        : changedEntry(revision, revision.preset(before), files)
    })
    const removed = revision.names.filter((name) => !kept.has(name))
    return {
      since,
      commit: revision.commit,
      presets: [...present, ...removed.map((name) => entryOf(revision.preset(name), 'removed'))]
        .flatMap((entry) => entry ?? [])
        .sort((a, b) => compareText(a.name, b.name)),
      projectFiles: revision.projectFiles.filter((file) => !revision.holds(file)),
    }
  })
}

/** What each preset was called. A rename leaves the old name as an alias; a folder moved by hand has the same files. */
function earlierNames(project: Project, revision: Revision, names: readonly string[]): Map<string, string> {
  const earlier = new Map<string, string>()
  const gone = new Set(revision.names)
  const pair = (find: (name: string) => string | undefined): void => {
    for (const name of names) {
      const before = earlier.has(name) || gone.size === 0 ? undefined : find(name)
      if (before !== undefined && gone.delete(before)) earlier.set(name, before)
    }
  }
  pair((name) => name)
  pair((name) => {
    const words = [name, ...(readSummary(project, name).card?.aliases ?? [])].map(nameKey)
    return [...gone].find((before) => words.includes(nameKey(before)))
  })
  pair((name) =>
    [...gone].find((before) =>
      [CARD_FILE, PAYLOAD_FILE].every((file) =>
        revision.holds(presetFile(before, file), presetFile(name, file)),
      ),
    ),
  )
  return earlier
}

function entryOf(files: PresetFiles, status: PresetDiff['status']): PresetDiff {
  const card = unlessFailing(() => files.card())
  return {
    name: files.name,
    displayName: card?.displayName ?? '',
    status,
    availability: card?.availability,
    changes: [],
  }
}

/** Nothing if the two hold the same values. */
function changedEntry(revision: Revision, before: PresetFiles, after: PresetFiles): PresetDiff | undefined {
  const differs = (file: string): boolean =>
    !revision.holds(presetFile(before.name, file), presetFile(after.name, file))
  const entry = entryOf(after, 'changed')
  if (before.name !== after.name) entry.renamedFrom = before.name
  try {
    if (differs(CARD_FILE)) {
      const read = (files: PresetFiles): Payload => files.parse(CARD_FILE, cardAsPayload)
      entry.changes.push(...diffCards(read(before), read(after)))
      const { availability } = before.card()
      if (availability !== after.card().availability) entry.availabilityBefore = availability
    }
    const { icon } = after.card()
    if (icon && revision.has(presetFile(before.name, icon)) && differs(icon)) entry.changes.push(NEW_ICON)
    if (differs(PAYLOAD_FILE))
      entry.changes = entry.changes.concat(diffPayloads(withoutIdentity(before), withoutIdentity(after)))
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    entry.problem = error.message
  }
  return entry.renamedFrom || entry.problem || entry.changes.length > 0 ? entry : undefined
}

const NEW_ICON: Change = {
  kind: 'changed',
  message: 'Icon: another image',
  section: 'Card',
  place: 'Icon',
  after: 'another image',
  path: '/icon',
  subject: 'icon',
}

/** The review goes into a pull request, and an old commit may hold identity that has been taken out since. */
function withoutIdentity(files: PresetFiles): Payload {
  const payload = files.payload()
  return identityProblems(payload).length > 0 ? strip(payload.text, payload.game).payload : payload
}
