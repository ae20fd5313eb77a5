import { StudioError, toFailure, unlessFailing } from '#shared/base/errors'
import { formProblems, UNKNOWN_TYPE } from '#shared/check/form-problems'
import { failureProblem, locatePayloadProblems, type LocatedProblem } from '#shared/findings/locate'
import type { GvasForm } from '#shared/formats/gvas/form'
import { FORM_FILE } from '#shared/formats/preset/files'
import type { GameModel } from '#shared/formats/project/game-model'
import { Payload } from '#shared/payload/payload'
import type { Forms } from '../library/forms'
import type { PresetFiles } from '../library/preset-files'
import { decodeText } from '../storage/files/text'

export interface FormProblems {
  inPayload: LocatedProblem[]
  /** Of the form itself. */
  companions: { file: string; problems: LocatedProblem[] }[]
  /** The result rests on other presets, so it must not be cached under this one's files. */
  usedLibrary: boolean
}

export const NO_FORM_PROBLEMS: FormProblems = { inPayload: [], companions: [], usedLibrary: false }

/** A payload that cannot be read is the main check's to report. */
export function problemsInForm(
  game: GameModel,
  source: string | Uint8Array,
  form: GvasForm,
): LocatedProblem[] {
  const payload = unlessFailing(() =>
    Payload.read(typeof source === 'string' ? source : decodeText(source).text, game),
  )
  return payload ? locatePayloadProblems(payload, formProblems(payload, form)) : []
}

/** Whether a preset can be written in its form. `check` is `problemsInForm`, on whichever thread suits the caller. */
export async function checkForm(
  forms: Forms,
  files: PresetFiles,
  check: (form: GvasForm) => LocatedProblem[] | Promise<LocatedProblem[]>,
): Promise<FormProblems> {
  try {
    const form = forms.of(files)
    const inPayload = form.gvas ? await check(form.gvas) : []
    const wider = inPayload.some(({ code }) => code === UNKNOWN_TYPE) ? forms.widened(form).gvas : undefined
    return { inPayload: wider ? await check(wider) : inPayload, companions: [], usedLibrary: !!wider }
  } catch (error) {
    if (!(error instanceof StudioError)) throw error
    return {
      ...NO_FORM_PROBLEMS,
      companions: [{ file: FORM_FILE, problems: [failureProblem(toFailure(error))] }],
    }
  }
}

/** A value that the schema or a rule already refuses is not reported twice. Nor is a path that may hold identity. */
export function withFormProblems(
  problems: readonly LocatedProblem[],
  { inPayload }: FormProblems,
): LocatedProblem[] {
  if (problems.some(({ code }) => code === 'identity-present')) return [...problems]
  const refused = new Set(problems.filter(({ severity }) => severity === 'error').map(({ path }) => path))
  return [...problems, ...inPayload.filter(({ path }) => !refused.has(path))]
}
