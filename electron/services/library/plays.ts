// What each game was given to play, by the stamp that it echoes. Merging its character against that payload, and not
// against the last capture, is what keeps a hand-added potion gone once it has been drunk.

import { randomBytes } from 'node:crypto'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { Project } from '../project/project'
import { readConfinedText } from '../storage/files/confined'
import { unlessMissing } from '../storage/files/disk'
import { historyOfLife, lifeOf, type Life } from '../storage/life'
import { STATE_FOLDER, statePath, writeIfWritable } from '../storage/state-folder'
import { presetNames } from './read'

const FOLDER = 'plays'
const MAX_PLAYS = 100
export const MAX_PLAYS_PER_PRESET = 5

export interface Play {
  stamp: string
  life: Life
  /** In the folder of plays. */
  file: string
}

export function newStamp(): string {
  return randomBytes(16).toString('hex')
}

/** A stamp comes back from the game, and is about to become a file name. */
export function isStamp(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text)
}

/** In a read-only project this keeps nothing, and a later recapture says that it has no base. */
export function recordPlay(
  project: Project,
  { name, stamp, save }: { name: string; stamp: string; save: string },
): void {
  const life = lifeOf(project.root, name)
  const plays = listPlays(project)
  const own = plays.filter((play) => play.life === life)
  if (!writeIfWritable(project.root, `${FOLDER}/${stamp}.${encodeURIComponent(life)}`, save)) return
  for (const play of [...plays.slice(MAX_PLAYS - 1), ...own.slice(MAX_PLAYS_PER_PRESET - 1)])
    remove(project, play)
}

export function forgetPlay(project: Project, stamp: string): void {
  const play = findPlay(project, stamp)
  if (play) remove(project, play)
}

export function findPlay(project: Project, stamp: string): Play | undefined {
  return listPlays(project).find((play) => play.stamp === stamp)
}

export function playsOf(project: Project, name: string): Play[] {
  const life = lifeOf(project.root, name)
  return listPlays(project).filter((play) => play.life === life)
}

export function playedText({ root }: Project, { file }: Play): string | undefined {
  return readConfinedText(root, `${STATE_FOLDER}/${FOLDER}/${file}`)
}

/** The present name of the preset that was played. Nothing if it has been deleted. */
export function playedPreset(project: Project, { life }: Play): string | undefined {
  const key = (historyOfLife(project.root, life).name ?? life.split('/')[0])?.toLowerCase()
  return presetNames(project).find(
    (name) => name.toLowerCase() === key && lifeOf(project.root, name) === life,
  )
}

/** Newest first. */
function listPlays({ root }: Project): Play[] {
  const folder = statePath(root, FOLDER)
  return (unlessMissing(() => readdirSync(folder)) ?? [])
    .flatMap((file) => {
      const [, stamp, life] = /^(\w+)\.(.+)$/.exec(file) ?? []
      const time = unlessMissing(() => statSync(join(folder, file)).mtimeMs)
      return stamp && life && time ? { stamp, life: decodeURIComponent(life), file, time } : []
    })
    .sort((a, b) => b.time - a.time)
}

function remove({ root }: Project, { file }: Play): void {
  rmSync(statePath(root, `${FOLDER}/${file}`), { force: true })
}
