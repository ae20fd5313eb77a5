import { StudioError } from '#shared/base/errors'
import { countOf, humanize, listOf } from '#shared/base/wording'
import { newCardText, type CardChanges } from '#shared/formats/preset/card'
import { CAPTURE_FILE, FORM_FILE } from '#shared/formats/preset/files'
import type { CapturePreview, CaptureResult } from '#shared/operations/capture/report'
import { classTagOf } from '#shared/payload/class-tag'
import type { Payload } from '#shared/payload/payload'
import { checkProject } from '../check/check'
import { capturedStamps } from '../library/bases'
import { Forms } from '../library/forms'
import { forgetPlay, isStamp, MAX_PLAYS_PER_PRESET } from '../library/plays'
import { PresetFiles } from '../library/preset-files'
import { savePresets, type PresetEdit } from '../library/save'
import { atVersionOf } from '../library/transform'
import type { Project } from '../project/project'
import {
  planCapture,
  previewCapture,
  type CaptureOptions,
  type CapturePlan,
  type CaptureRequest,
} from './plan'

/** Creates a preset or refreshes its payload, with nothing to review in between. */
export async function capturePreset(
  project: Project,
  request: CaptureRequest & CaptureOptions,
): Promise<CaptureResult> {
  return applyCapture(project, await planCapture(project, request), request)
}

/** Writes all of a plan or nothing. A payload with errors is written too, and its findings say so. */
export async function applyCapture(
  project: Project,
  plan: CapturePlan,
  options: CaptureOptions,
  { payload, ...preview } = previewCapture(plan, options),
): Promise<CaptureResult> {
  const { name, card, captured } = plan
  const refusal = refusalOf(plan, preview, options)
  if (refusal) throw refusal

  const files = new PresetFiles(project, name)
  const edit: PresetEdit = {
    name,
    ...(card ? { card: stripChange(plan) } : newCard(plan)),
    payloadText: payload.text,
    baseTexts: {
      [CAPTURE_FILE]: newCaptureText(project, plan, options, payload),
      [FORM_FILE]: new Forms(project).textAfter(files, plan.form),
    },
    playedBases: playedBasesAfter(project, plan),
    expected: { ...plan.expected, ...files.hashes() },
  }
  const label = !card ? 'Captured' : options.replace ? 'Replaced by a capture' : 'Recaptured'
  const written = await savePresets(project, `${label} from ${plan.origin}`, [edit])
  // A character whose base has gone must not be measured from its play again.
  for (const [stamp, text] of Object.entries(edit.playedBases ?? {}))
    if (text === null) forgetPlay(project, stamp)
  captured.rememberPseudonyms(name)
  const { findings } = await checkProject(project, { names: [name] })
  return { name, created: !card, ...written, stripped: captured.report, findings }
}

/** Why a plan may not be written with these options. */
export function refusalOf(
  { name, recapture }: CapturePlan,
  { conflicts, losses }: CapturePreview,
  { yes }: CaptureOptions,
): StudioError | undefined {
  if (conflicts.length > 0) {
    const problem =
      recapture?.base === 'none'
        ? `With no base to merge against, ${name} and the capture differ in ${countOf(conflicts.length, 'place')}`
        : `The game and the edits of ${name} conflict in ${countOf(conflicts.length, 'place')}`
    const loss = losses.length > 0 ? `, and it would be a heavy loss (${listOf(losses)})` : ''
    return new StudioError(
      'conflict',
      `${problem}${loss}. Nothing was written. Choose with --prefer game or --prefer edits.`,
    )
  }
  if (losses.length === 0 || yes) return undefined
  return new StudioError(
    'heavy-loss',
    `This would be a heavy loss for ${name} (${listOf(losses)}). Nothing was written. If the game had finished loading and you mean it, add --yes.`,
  )
}

/**
 * A played character carries the preset's hand edits. As the base, it would make them look like the game's own,
 * and a recapture of the original character would then take them away.
 */
function newCaptureText(
  project: Project,
  { stamp, recapture, lastCapture, captured }: CapturePlan,
  { replace }: CaptureOptions,
  payload: Payload,
): string | undefined {
  const keepsBase = stamp !== undefined && recapture && !replace
  // A base that stays still follows the payload to its save version.
  const text = keepsBase
    ? lastCapture && atVersionOf(project, payload, lastCapture)?.text
    : captured.payload.text
  // Version control may have given the file other line ends, which is no reason to touch it.
  return text === lastCapture?.text || text === lastCapture?.text.replaceAll('\r\n', '\n') ? undefined : text
}

/** The playing may go on, and its next capture is measured from this one. */
function playedBasesAfter(
  project: Project,
  { name, stamp, card, captured }: CapturePlan,
): PresetEdit['playedBases'] {
  if (stamp === undefined || !isStamp(stamp)) return undefined
  const others = card ? capturedStamps(project, name).filter((other) => other !== stamp) : []
  const dropped = others.slice(MAX_PLAYS_PER_PRESET - 1).map((other) => [other, null] as const)
  return { ...Object.fromEntries(dropped), [stamp]: captured.payload.text }
}

function stripChange({ card, strip }: CapturePlan): CardChanges | undefined {
  const isSame = [...strip].sort().join() === [...(card?.strip ?? [])].sort().join()
  return isSame ? undefined : { strip: strip.length > 0 ? [...strip] : null }
}

function newCard(plan: CapturePlan): Pick<PresetEdit, 'cardText' | 'card' | 'icon'> {
  return {
    cardText: newCardText(displayNameOf(plan.name)),
    card: { classTag: classTagOf(plan.captured.payload), ...stripChange(plan) },
    icon: plan.thumbnail,
  }
}

function displayNameOf(name: string): string {
  return /[A-Z]/.test(name) ? name.replace(/[_-]+/g, ' ').trim() : humanize(name)
}
