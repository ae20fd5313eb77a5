// The first release stamped a play with a hash of its payload, and kept it in a folder that is now only read.
// A game that it started may still be running.

import type { Project } from '../project/project'
import { filesUnder, readConfinedText } from '../storage/files/confined'
import { sha256 } from '../storage/files/hash'
import { lifeOf } from '../storage/life'
import { STATE_FOLDER } from '../storage/state-folder'

export function firstReleaseBase(
  { root }: Project,
  name: string,
  stamp: string,
  payloadText: string,
): string | undefined {
  const read = (file: string): string | undefined => readConfinedText(root, `${STATE_FOLDER}/played/${file}`)
  const current = sha256(payloadText).slice(0, stamp.length)
  if (stamp === current) return payloadText
  // A capture starts with the hash of the payload before it, which is all that tells whether it was undone.
  const capture = read(`${stamp}.${lifeOf(root, name)}.capture`)
  return capture && !capture.startsWith(current) ? capture.slice(stamp.length) : read(`${stamp}.json`)
}

/** Played characters as they were captured into a preset. */
export function firstReleaseCaptures({ root }: Project, name: string): string[] {
  const suffix = `.${lifeOf(root, name)}.capture`
  return filesUnder(root, `${STATE_FOLDER}/played`)
    .filter((file) => file.endsWith(suffix))
    .flatMap((file) => readConfinedText(root, file)?.replace(/^\w{32}/, '') ?? [])
}
