// A game echoes the stamp of the payload that it was told to play. Merging its character against that payload,
// and not against the last capture, is what keeps a hand-added potion gone once it has been drunk.

import { StudioError } from '#shared/base/errors'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { hasCode, readIfPresent, replaceFile, unlessMissing } from '../storage/files/disk'
import { sha256 } from '../storage/files/hash'
import { statePath, writableStatePath } from '../storage/state-folder'

const FOLDER = 'played'
const MAX_KEPT_FILES = 100
const STAMP_LENGTH = 32

export function stampOf(payloadText: string): string {
  return sha256(payloadText).slice(0, STAMP_LENGTH)
}

/** Keeps a payload that is about to be played, and gives its stamp. */
export function recordPlay(project: Project, payloadText: string): string {
  const stamp = stampOf(payloadText)
  keep(project, `${stamp}.json`, payloadText, (file) => file.startsWith(stamp))
  return stamp
}

/** A preset that a played character is being captured into, and its payload before that. */
interface Target {
  name: string
  payloadText: string
}

/** Keeps a capture of a played character as the base of the next one, in case the playing goes on. */
export function recordPlayedCapture(
  project: Project,
  stamp: string,
  target: Target,
  captureText: string,
): void {
  if (isStamp(stamp))
    keep(project, stamp + captureSuffix(target.name), stampOf(target.payloadText) + captureText)
}

/** What the character with this stamp last had in common with the preset, if that is known here. */
export function playedBase({ root }: Project, stamp: string, target: Target): string | undefined {
  const currentStamp = stampOf(target.payloadText)
  if (stamp === currentStamp) return target.payloadText
  if (!isStamp(stamp)) return undefined
  const capture = read(root, stamp + captureSuffix(target.name))
  // A payload that is back to what it was before that capture has had the capture undone.
  return capture && !capture.startsWith(currentStamp)
    ? capture.slice(STAMP_LENGTH)
    : read(root, `${stamp}.json`)
}

/** The last played character that was captured into a preset. */
export function lastPlayedCapture({ root }: Project, name: string): string | undefined {
  const file = newestFirst(statePath(root, FOLDER)).find((kept) => kept.endsWith(captureSuffix(name)))
  return file && read(root, file)?.slice(STAMP_LENGTH)
}

/** A stamp comes back from the game, and is about to become a file name. */
function isStamp(text: string): boolean {
  return text.length === STAMP_LENGTH && /^[0-9a-f]+$/.test(text)
}

function captureSuffix(name: string): string {
  return `.${name.toLowerCase()}.capture`
}

function read(root: string, file: string): string | undefined {
  return readIfPresent(statePath(root, `${FOLDER}/${file}`))?.toString()
}

function newestFirst(folder: string): string[] {
  const timeOf = (name: string): number => unlessMissing(() => statSync(join(folder, name)).mtimeMs) ?? 0
  return (unlessMissing(() => readdirSync(folder)) ?? []).sort((a, b) => timeOf(b) - timeOf(a))
}

/** A read-only project can still be played; a later recapture then says that it has no base. */
function keep(
  { root }: Project,
  file: string,
  content: string,
  supersedes?: (file: string) => boolean,
): void {
  try {
    const folder = writableStatePath(root, FOLDER)
    const others = newestFirst(folder).filter((name) => name !== file)
    for (const [rank, name] of others.entries())
      if (rank >= MAX_KEPT_FILES - 1 || supersedes?.(name)) rmSync(join(folder, name), { force: true })
    replaceFile(join(folder, file), content)
  } catch (error) {
    const isReadOnly =
      error instanceof StudioError ? error.code === 'read-only' : hasCode(error, 'EROFS', 'EACCES', 'EPERM')
    if (!isReadOnly) throw error
  }
}
