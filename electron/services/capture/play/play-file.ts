import { StudioError } from '#shared/base/errors'
import type { PlayResult } from '#shared/operations/games/play'
import { newStamp } from '../../library/plays'
import type { Project } from '../../project/project'
import { findArrivals, type Arrival } from '../../sources/import/arrivals'
import { incomingFiles } from '../../sources/import/incoming-files'
import { nameFor } from '../import'
import { stripSave } from '../strip-save'
import { sendToGame, type PlayOptions } from './play'

/**
 * Plays a save, or a packed or cooked preset, and writes nothing. It is stripped first, so that the game does not act
 * as the account of whoever sent it.
 */
export async function playFile(project: Project, path: string, options: PlayOptions): Promise<PlayResult> {
  const { file, arrival } = await onlyArrival(project, path)
  const save = stripSave(project, arrival.save).payload.text
  // No play is recorded for the stamp, so a capture of this character is not taken for any preset's own.
  const play = { name: nameFor(project, file, arrival, []), save, stamp: newStamp() }
  return sendToGame(project, play, options)
}

async function onlyArrival(project: Project, path: string): Promise<{ file: string; arrival: Arrival }> {
  let only: { file: string; arrival: Arrival } | undefined
  for await (const found of findArrivals(project, incomingFiles([path]))) {
    if (found.status === 'skipped') continue
    if (found.status === 'failed')
      throw StudioError.from({
        ...found.error,
        file: found.file,
        message: `${found.file}: ${found.error.message}`,
      })
    if (only)
      throw new StudioError('usage', `${path} holds several characters. Import it, and play one of them.`)
    only = found
  }
  if (!only) throw new StudioError('no-file', `There is no save or preset in ${path}.`)
  return only
}
