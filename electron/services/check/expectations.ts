import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { accountsFor, canBeExpected, withExpected } from '#shared/findings/expectations'
import type { ExpectedProblem } from '#shared/formats/preset/card'
import { PresetFiles } from '../library/preset-files'
import type { Project } from '../project/project'
import { checkProject } from './check'

/** Problems of one code: all of them, or those of one subject. */
export type ProblemChoice = Pick<ExpectedProblem, 'code' | 'subject'>

/** A card's `expectedProblems` after some are dropped, and each of the chosen problems that it has now is added. */
export async function changedExpectations(
  project: Project,
  name: string,
  {
    expect = [],
    unexpect = [],
  }: { expect?: ProblemChoice[] | undefined; unexpect?: ProblemChoice[] | undefined },
): Promise<ExpectedProblem[]> {
  const kept = (new PresetFiles(project, name).card().expectedProblems ?? []).filter(
    (entry) => !unexpect.some((choice) => accountsFor(choice, entry)),
  )
  if (expect.length === 0) return kept
  const { findings } = await checkProject(project, { names: [name] })
  const expectable = findings.filter((finding) => finding.expected || canBeExpected(finding))
  const absent = expect.find((choice) => !expectable.some((finding) => accountsFor(choice, finding)))
  if (absent) {
    const offered = listOf([...new Set(expectable.map(({ code, subject }) => `${code}:${subject}`))], 'or')
    throw new StudioError(
      'refused',
      `${name} has no such "${absent.code}" problem that a card can expect.${offered && ` It has ${offered}.`}`,
    )
  }
  return expectable
    .filter((finding) => !finding.expected && expect.some((choice) => accountsFor(choice, finding)))
    .reduce(withExpected, kept)
}
