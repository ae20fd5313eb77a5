import { unlessFailing } from '#shared/base/errors'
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
import { combinePlans } from '../library/save'
import { planTransform } from '../library/transform'
import { openProject, projectWith, type Project } from '../project/project'
import { commit } from '../storage/commit'
import { readConfined } from '../storage/files/confined'
import { hashOrNull } from '../storage/files/hash'
import { textChanges } from '../storage/text-change'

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
  const cleaned = await mapPresets(names, (name) => planTransform(answered, name, stripper(answered)))
  const presets = cleaned.map(({ outcome }) => outcome).filter(({ status }) => status !== 'unchanged')
  const notes = notesOn(presets)
  if (dryRun) return { written: [], presets, notes }
  const label = `Answered ${countOf(Object.keys(answers).length, 'question')}`
  const own = { changes: textChanges(project, PROJECT_FILE, text), expected }
  const result = await commit(
    project,
    combinePlans(label, [own, ...cleaned.flatMap(({ plan }) => plan ?? [])]),
  )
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
  return unlessFailing(() => [files.payload(), files.capture() ?? []].flat()) ?? []
}

/** For the files of one preset. */
function stripper({ game }: Project): (payload: Payload) => Payload {
  // An id must get the same stand-in in the payload and in its bases, or a merge would see an edit.
  const known = new Map<string, number>()
  return ({ text }) => {
    const { payload, numbers, secrets } = strip(text, game, { recall: (id) => known.get(id) })
    assertNoHiddenIdentity(payload, secrets)
    for (const [id, number] of numbers) known.set(id, number)
    return payload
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
