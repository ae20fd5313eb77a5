import { unlessFailing } from '#shared/base/errors'
import { withPlayedVolatiles } from '#shared/diff/merge/volatile'
import type { Card } from '#shared/formats/preset/card'
import type { CaptureReview } from '#shared/operations/capture/report'
import { Payload } from '#shared/payload/payload'
import { strip } from '#shared/strip/strip'
import { capturedStamps, readPlayedBase } from '../library/bases'
import { findPlay, isStamp, playedPreset, playedText } from '../library/plays'
import { atVersionOf } from '../library/transform'
import type { Project } from '../project/project'
import { firstReleaseBase, firstReleaseCaptures } from './first-release-plays'
import { rememberedStripRules } from './strip-save'

type Base = Pick<CaptureReview, 'base' | 'baseNote'> & { payload?: Payload }

interface Recaptured {
  name: string
  card: Card | undefined
  stamp?: string | undefined
  strip: readonly string[]
  lastCapture: Payload | undefined
}

const PLAYED = 'This character came from a played preset'

/** The last thing that a preset's payload and the captured character had in common, at the payload's save version. */
export function chooseBase(project: Project, recaptured: Recaptured, edited: Payload): Base {
  const { stamp } = recaptured
  return stamp === undefined
    ? lastCaptureBase(project, recaptured, edited)
    : playedBase(project, recaptured, stamp, edited)
}

function lastCaptureBase(project: Project, { name, lastCapture }: Recaptured, edited: Payload): Base {
  if (!lastCapture) return noBase(`${name} has no earlier capture`)
  const base = atVersionOf(project, edited, lastCapture)
  if (!base) return noBase(`The last capture of ${name} has another save version`)
  const texts = capturedStamps(project, name).map((stamp) => readPlayedBase(project, name, stamp))
  const played = [...texts, ...firstReleaseCaptures(project, name)].flatMap(
    (text) => readBase(project, edited, text) ?? [],
  )
  return {
    base: 'last-capture',
    payload: played.reduce((payload, one) => withPlayedVolatiles(payload, edited, one), base),
  }
}

function playedBase(project: Project, recaptured: Recaptured, stamp: string, edited: Payload): Base {
  const { name, card } = recaptured
  if (!isStamp(stamp)) return noBase(`${PLAYED} that is not kept on this machine`)
  const captured = readPlayedBase(project, name, stamp)
  const play = findPlay(project, stamp)
  const origin = play && playedPreset(project, play)
  if (play && origin !== name && captured === undefined)
    return noBase(
      `The game holds ${origin ? `the preset ${origin}` : 'a preset that has been deleted'}, not ${name}`,
    )
  const text =
    captured ?? (play ? playedText(project, play) : firstReleaseBase(project, name, stamp, edited.text))
  if (text === undefined) return noBase(`${PLAYED} that is not kept on this machine`)
  const base = readBase(project, edited, text)
  if (!base) return noBase(`${PLAYED} whose copy is damaged or of another save version`)

  // A name that was typed over a reset one comes back reset, which is the strip's doing and not the game's.
  // A rule that is new in this capture is meant to change the payload, so it is not applied here.
  const optional = rememberedStripRules(project, card).filter((id) => recaptured.strip.includes(id))
  const { payload } = strip(base.text, project.game, { optional, previous: base.document })
  return { base: 'played', baseNote: `${PLAYED}, so its changes are measured from what was played.`, payload }
}

function readBase(project: Project, edited: Payload, text: string | undefined): Payload | undefined {
  const payload = text === undefined ? undefined : unlessFailing(() => Payload.read(text, project.game))
  return payload && atVersionOf(project, edited, payload)
}

function noBase(reason: string): Base {
  return {
    base: 'none',
    baseNote: `${reason}, so there is no base to tell hand edits from the game's changes. Each difference needs a choice.`,
  }
}
