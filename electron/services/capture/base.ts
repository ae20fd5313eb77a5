import { withPlayedVolatiles } from '#shared/diff/merge/volatile'
import type { CaptureReview } from '#shared/operations/capture/report'
import { Payload } from '#shared/payload/payload'
import type { Project } from '../project/project'
import { lastPlayedCapture, playedBase } from './played'

type Base = Pick<CaptureReview, 'base' | 'baseNote'> & { payload?: Payload }

interface Recaptured {
  name: string
  stamp?: string | undefined
  lastCapture: Payload | undefined
}

/** The last thing that a preset's payload and the captured character had in common. */
export function chooseBase(
  project: Project,
  { name, stamp, lastCapture }: Recaptured,
  edited: Payload,
): Base {
  if (stamp !== undefined) {
    const played = playedBase(project, stamp, { name, payloadText: edited.text })
    if (played === undefined)
      return noBase('This character came from a played preset that is not kept on this machine')
    return {
      base: 'played',
      baseNote: 'This character came from a played preset, so its changes are measured from what was played.',
      payload: Payload.read(played, project.game),
    }
  }
  if (!lastCapture) return noBase(`${name} has no earlier capture`)
  const played = lastPlayedCapture(project, name)
  const payload = played
    ? withPlayedVolatiles(lastCapture, edited, Payload.read(played, project.game))
    : lastCapture
  return { base: 'last-capture', payload }
}

function noBase(reason: string): Base {
  return {
    base: 'none',
    baseNote: `${reason}, so there is no base to tell hand edits from the game's changes. Each difference needs a choice.`,
  }
}
