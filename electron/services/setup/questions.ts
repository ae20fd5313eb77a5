import { StudioError, toFailure } from '#shared/base/errors'
import { countOf } from '#shared/base/wording'
import { PROJECT_FILE } from '#shared/formats/preset/files'
import type { PresetOutcome } from '#shared/formats/preset/stored'
import type { StripRule } from '#shared/formats/project/strip-rules'
import type { Payload } from '#shared/payload/payload'
import { withAnswers } from '#shared/setup/questions/answer'
import { doubtfulPart } from '#shared/setup/questions/candidates'
import { questionsFor, rulesAbout, undecidedRules } from '#shared/setup/questions/open-questions'
import type { AnswerResult, Answers, Question } from '#shared/setup/questions/question'
import { strip } from '#shared/strip/strip'
import { assertNoHiddenIdentity } from '../capture/hidden-identity'
import { mapPresets } from '../library/each-preset'
import { PresetFiles } from '../library/preset-files'
import { presetNames } from '../library/read'
import { planEdit } from '../library/save'
import { transformPreset } from '../library/transform'
import { openProject, projectWith, type Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfined } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { textChange } from '../storage/text-change'

export interface AnswerOptions {
  answers: Answers
  /** The stripped save that raised the questions, if the library did not. */
  about?: Payload | undefined
  dryRun?: boolean | undefined
}

/** What inference could not settle, in the project file and in the presets. */
export async function listQuestions(project: Project): Promise<Question[]> {
  return questionsFor(await libraryRules(project), payloadsOf(project))
}

/** Records answers, and takes what is to be stripped out of every preset and merge base, as one change. */
export async function answerQuestions(
  { root }: Project,
  { answers, about, dryRun }: AnswerOptions,
): Promise<AnswerResult> {
  const expected = { [PROJECT_FILE]: hashOrNull(readConfined(root, PROJECT_FILE)) }
  // The editor's copy of the project may be a moment behind the disk.
  const project = await openProject(root)
  const undecided = about ? rulesAbout(about) : await libraryRules(project)
  const text = withAnswers(project.settingsText, project.game.settings, undecided, answers)
  const answered = projectWith(root, text)
  const names = Object.values(answers).includes('strip') ? presetNames(project) : []
  const cleaned = await mapPresets(names, (name) => clean(answered, name))
  const presets = cleaned.map(({ outcome }) => outcome).filter(({ status }) => status !== 'unchanged')
  const notes = notesOn(presets)
  if (dryRun) return { written: [], presets, notes }
  const plans = cleaned.flatMap(({ plan }) => plan ?? [])
  const result = await commit(project, {
    label: `Answered ${countOf(Object.keys(answers).length, 'question')}`,
    changes: [textChange(project, PROJECT_FILE, text) ?? [], ...plans.map(({ changes }) => changes)].flat(),
    expected: Object.assign(expected, ...plans.map((plan) => plan.expected)),
  })
  return { ...result, presets, notes }
}

async function libraryRules(project: Project): Promise<StripRule[]> {
  const parts = await mapPresets(presetNames(project), (name) => readable(project, name).map(doubtfulPart))
  return undecidedRules(
    project.game,
    parts.flat().filter((part) => part !== undefined),
  )
}

function* payloadsOf(project: Project): Generator<Payload> {
  for (const name of presetNames(project)) yield* readable(project, name)
}

/** A preset's payload and last capture. `check` reports a file that cannot be read. */
function readable(project: Project, name: string): Payload[] {
  const files = new PresetFiles(project, name)
  try {
    return [files.payload(), files.capture() ?? []].flat()
  } catch (error) {
    if (error instanceof StudioError) return []
    throw error
  }
}

function clean(
  project: Project,
  name: string,
): { outcome: PresetOutcome; plan?: ReturnType<typeof planEdit> } {
  // An id must get the same stand-in in the payload and in its bases, or a merge would see an edit.
  const known = new Map<string, number>()
  const stripped = ({ text }: Payload): Payload => {
    const { payload, numbers, secrets } = strip(text, project.game, { recall: (id) => known.get(id) })
    assertNoHiddenIdentity(payload, secrets)
    for (const [id, number] of numbers) known.set(id, number)
    return payload
  }
  try {
    const { status, edit } = transformPreset(project, name, stripped)
    return { outcome: { name, status }, plan: edit && planEdit(project, edit) }
  } catch (error) {
    return { outcome: { name, status: 'failed', error: toFailure(error) } }
  }
}

function notesOn(presets: readonly PresetOutcome[]): string[] {
  const has = (status: PresetOutcome['status']): boolean => presets.some((preset) => preset.status === status)
  return [
    ...(has('changed')
      ? ['Earlier versions, in the history and in version control, still hold the values.']
      : []),
    ...(has('skipped')
      ? ['A locked preset keeps its values, and fails the check until it is unlocked and fixed.']
      : []),
  ]
}
