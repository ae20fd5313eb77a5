// A payload and its merge bases are one version. Besides `capture.json`, each played character has a base: at first the
// payload that the game was given, and once the character has been captured into the preset, that capture.

import { unlessFailing } from '#shared/base/errors'
import { FORM_FILE, presetFile, SIDE_FILES, splitPresetFile } from '#shared/formats/preset/files'
import { statSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Project } from '../project/project'
import type { FileChange } from '../storage/commit'
import { filesUnder, readConfinedText } from '../storage/files/confined'
import { sha256 } from '../storage/files/hash'
import { historyOfLife, lifeOf, lifeToWrite } from '../storage/life'
import { checksumsOf, playedBasesFolder, snapshotOf, type Checksums } from '../storage/snapshot'
import { changesToReach, underName } from './version-files'

/** The stamps of the played characters that have a base of their own in this preset, newest first. */
export function capturedStamps({ root }: Project, name: string): string[] {
  const timeOf = (file: string): number => statSync(join(root, file)).mtimeMs
  return filesUnder(root, playedBasesFolder(lifeOf(root, name)))
    .sort((a, b) => timeOf(b) - timeOf(a))
    .map((file) => basename(file))
}

export function readPlayedBase({ root }: Project, name: string, stamp: string): string | undefined {
  return readConfinedText(root, `${playedBasesFolder(lifeOf(root, name))}/${stamp}`)
}

/** `texts` are by stamp; `null` removes a base. */
export function playedBaseChanges(
  { root }: Project,
  name: string,
  texts: Record<string, string | null>,
): FileChange[] {
  return Object.entries(texts).map(([stamp, content]) => ({
    file: `${playedBasesFolder(lifeToWrite(root, name))}/${stamp}`,
    content,
    preset: name,
  }))
}

/** Names the bases as they are now, so that the editor's undo can ask for them back along with the payload. */
export function basesIdOf(project: Project, name: string): string {
  return idOf(currentBases(project, name))
}

/** Bases that the history does not hold are removed: with none, a recapture asks, and with a wrong one it loses changes. */
export function changesToBases(project: Project, name: string, basesId: string): FileChange[] {
  const history = historyOfLife(project.root, lifeOf(project.root, name))
  const current = currentBases(project, name)
  const kept = history.versions.map(({ files }) => onlyBases(underName(files, name)))
  const wanted = [current, ...kept].find((bases) => idOf(bases) === basesId)
  // The form stays, since nothing can be written without it.
  const form = Object.entries(current).filter(([path]) => path === presetFile(name, FORM_FILE))
  const reach = (bases: Checksums): FileChange[] => changesToReach({ name, history, current }, bases)
  return (wanted && unlessFailing(() => reach(wanted))) ?? reach(Object.fromEntries(form))
}

function currentBases({ root }: Project, name: string): Checksums {
  const played = filesUnder(root, playedBasesFolder(lifeOf(root, name)))
  const files = [...SIDE_FILES.map((file) => presetFile(name, file)), ...played]
  // A base that cannot be read is the check's to report, and no reason not to open the preset.
  return checksumsOf(unlessFailing(() => snapshotOf(root, files)) ?? new Map())
}

function onlyBases(files: Checksums): Checksums {
  const isBase = (file: string | undefined): boolean => file === undefined || SIDE_FILES.includes(file)
  return Object.fromEntries(Object.entries(files).filter(([path]) => isBase(splitPresetFile(path)?.file)))
}

function idOf(bases: Checksums): string {
  return sha256(
    ...Object.entries(bases)
      .map(([path, file]) => basename(path) + file.sha256)
      .sort(),
  )
}
