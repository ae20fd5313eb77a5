import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import type { ProjectSettings } from '../../formats/project/settings'
import type { KeptPlaces, StripRule } from '../../formats/project/strip-rules'
import { JsonDocument } from '../../json/document'
import type { Path } from '../../json/pointer'
import { setOperation } from '../../json/set'
import { rulesByQuestion } from './open-questions'
import type { Answers } from './question'

/** The text of a project file with `answers` in it. `undecided` are the rules of all open questions. */
export function withAnswers(
  settingsText: string,
  settings: ProjectSettings,
  undecided: readonly StripRule[],
  answers: Answers,
): string {
  const groups = rulesByQuestion(undecided)
  let document = JsonDocument.parse(settingsText)
  const ids = settings.strip.map(({ id }) => id)
  const append = (list: Path, entry: StripRule | KeptPlaces): void => {
    document = document.edit([setOperation(document, [...list, '-'], JSON.stringify(entry))]).document
  }
  const remove = (path: Path): void => void (document = document.edit([{ op: 'remove', path }]).document)

  for (const [id, choice] of Object.entries(answers)) {
    const rules = groups.get(id)
    if (!rules) {
      const open = listOf([...groups.keys()], 'and', 30) || 'none'
      throw new StudioError('usage', `There is no open question "${id}". Open questions: ${open}.`)
    }
    for (const rule of rules) {
      const index = ids.indexOf(rule.id)
      if (choice === 'keep') {
        append(['save', 'keep'], { id: rule.id, paths: rule.paths, keys: rule.keys })
        if (index < 0) continue
        remove(['strip', index])
        ids.splice(index, 1)
      } else if (index < 0) {
        append(['strip'], { ...rule, question: undefined, optional: choice === 'ask' || undefined })
        ids.push(rule.id)
      } else {
        remove(['strip', index, 'question'])
        if (choice === 'strip') remove(['strip', index, 'optional'])
      }
    }
  }
  return document.text
}
