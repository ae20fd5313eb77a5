// A life is one preset from its creation on, through renames and the trash. All of this user's state is keyed by it.
// The first life under a name is that name in lower case, which is how the first release keyed everything; later ones
// are `name/2` and so on. So a life is known without writing anything, even for a preset that has just been pulled.

import { LIBRARY_FOLDER } from '#shared/formats/preset/files'
import { readdirSync } from 'node:fs'
import { filesUnder, readConfined } from './files/confined'
import { unlessMissing } from './files/disk'
import { sha256 } from './files/hash'
import { History } from './history-store'
import { STATE_FOLDER, statePath } from './state-folder'
import type { Transaction } from './transaction'

export type Life = string

const UNIT_PREFIX = `${LIBRARY_FOLDER}/`

/** Says which life a name has, where that is not its first. */
const linkFile = (name: string): string => `${STATE_FOLDER}/names/${encodeURIComponent(name.toLowerCase())}`

export function historyOfLife(root: string, life: Life): History {
  return new History(root, UNIT_PREFIX + life)
}

/** What the trash calls a life. */
export function trashIdOf(life: Life): string {
  return sha256(life).slice(0, 8)
}

/** Nothing for the history of a project file. */
export function lifeIn({ unit }: History): Life | undefined {
  return unit.startsWith(UNIT_PREFIX) ? unit.slice(UNIT_PREFIX.length) : undefined
}

/** The life of the preset with this folder name, or of the one that was there until another program removed it. */
export function lifeOf(root: string, name: string): Life {
  const goesByName = (history: History): boolean =>
    history.versions.length === 0 || history.name?.toLowerCase() === name.toLowerCase()
  const linked = readConfined(root, linkFile(name))?.toString()
  return linked && goesByName(historyOfLife(root, linked)) ? linked : firstLife(root, name, goesByName)
}

/** The life that a write to this name goes to: a new one, if no preset is there. */
export function lifeToWrite(root: string, name: string): Life {
  const exists = filesUnder(root, UNIT_PREFIX + name).length > 0
  return exists ? lifeOf(root, name) : firstLife(root, name, ({ isUnused }) => isUnused)
}

function firstLife(root: string, name: string, fits: (history: History) => boolean): Life {
  for (let count = 1; ; count++) {
    const life = name.toLowerCase() + (count > 1 ? `/${count}` : '')
    if (fits(historyOfLife(root, life))) return life
  }
}

export function linkLife(root: string, transaction: Transaction, name: string, life: Life): void {
  const linked = readConfined(root, linkFile(name))?.toString() ?? name.toLowerCase()
  if (linked !== life) transaction.write(linkFile(name), life)
}

/** A life's file in a folder of the state folder, such as its draft. The first release kept the name's case there. */
export function stateFileOf(root: string, folder: string, life: Life): string {
  const wanted = `${encodeURIComponent(life)}.json`
  const files = unlessMissing(() => readdirSync(statePath(root, folder))) ?? []
  return `${folder}/${files.find((file) => file.toLowerCase() === wanted.toLowerCase()) ?? wanted}`
}
