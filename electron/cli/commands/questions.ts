import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { CHOICES, type Question } from '#shared/setup/questions/question'
import type { Command } from 'commander'
import { projectOf, studioCommand, type CommonOptions } from '../command'
import { outcomeLines, report, undoLines } from '../output'

const EXAMPLE = 'questions answer owner-id strip'

const ANSWER_WORDS = {
  strip: 'is now stripped from every capture',
  keep: 'is kept as game data',
  ask: 'is stripped where a capture asks for it, with --strip',
}

export function questionsCommand(): Command {
  const answer = studioCommand('answer', 'Record an answer; "strip" also cleans the presets', EXAMPLE)
    .argument('<id>', 'an open question')
    .argument('<choice>', 'strip, keep, or ask to decide at each capture')
    .option('--dry-run', 'show which presets would change, and write nothing')
    .action(async (id: string, typed: string, options: CommonOptions & { dryRun?: boolean }) => {
      const choice = CHOICES.find((each) => each === typed.toLowerCase())
      if (!choice) throw new StudioError('usage', `Choose ${listOf(CHOICES, 'or')}.`)
      const project = await projectOf(options)
      const { answerQuestions } = await import('#services/setup/questions')
      const result = await answerQuestions(project, { answers: { [id]: choice }, dryRun: options.dryRun })
      report(options, {
        json: result,
        lines: [
          options.dryRun ? 'Nothing was written.' : `"${id}" ${ANSWER_WORDS[choice]}.`,
          ...outcomeLines(result.presets),
          ...result.notes,
          ...undoLines(result),
        ],
        failed: result.presets.some(({ error }) => error),
      })
    })
  return studioCommand(
    'questions',
    'List the values that may be identity or clock times',
    'questions',
    EXAMPLE,
  )
    .addCommand(answer)
    .action(async (options: CommonOptions) => {
      const project = await projectOf(options)
      const { listQuestions } = await import('#services/setup/questions')
      const questions = await listQuestions(project)
      const closing =
        questions.length > 0
          ? `Answer with: preset-studio questions answer ID ${CHOICES.join('|')}`
          : 'There are no open questions.'
      report(options, { json: { questions }, lines: [...questions.flatMap(questionLines), closing] })
    })
}

function questionLines({ id, question, paths, evidence, sample }: Question): string[] {
  return [
    `${id}: ${question}`,
    `  ${evidence}`,
    `  At ${listOf(paths, 'and', 3)}`,
    ...(sample === undefined ? [] : [`  For example: ${sample}`]),
    '',
  ]
}
