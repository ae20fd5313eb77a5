import { ALWAYS_ERRORS, type Problem } from '../findings/finding'
import { toPointer } from '../json/pointer'
import type { Payload } from '../payload/payload'
import type { GameModel } from '../project/game-model'
import { identityProblems } from './identity-problems'
import { duplicateKeyProblems, unknownFieldProblems } from './key-problems'
import { read, reread, type Reading } from './reading'
import { ruleProblems } from './rules/index'
import { schemaProblems } from './schema-problems'
import { SchemaValidator } from './schema-validator'
import { versionProblem } from './version-problem'

export interface Verdict {
  payload: Payload
  problems: Problem[]
}

/** Every check of a payload's content. Creating one compiles the schema, so keep it for the project's life. */
export class PayloadChecker {
  private readonly validator: SchemaValidator
  private lastDraft: Reading | undefined

  constructor(private readonly game: GameModel) {
    this.validator = new SchemaValidator(game.definition.schema)
  }

  /** Throws `unreadable` or `limit-exceeded` if `text` is not JSON that can be read. */
  check(text: string): Verdict {
    return this.verdictOn(read(text, this.game))
  }

  /** The same verdict, and sooner if `text` is the last draft with one value changed. */
  checkDraft(text: string): Verdict {
    this.lastDraft = this.lastDraft ? reread(this.lastDraft, text) : read(text, this.game)
    return this.verdictOn(this.lastDraft)
  }

  private verdictOn({ payload, strangers, mayRepeatKeys }: Reading): Verdict {
    const version = versionProblem(payload)
    let problems = identityProblems(payload)
    if (version) problems.push(version)
    else {
      problems = problems.concat(mayRepeatKeys ? duplicateKeyProblems(payload) : [], ruleProblems(payload))
      problems = problems.concat(
        this.schemaOnlyProblems(payload, problems),
        unknownFieldProblems(payload, strangers),
      )
    }
    return { payload, problems: problems.map((problem) => this.withProjectSeverity(problem)) }
  }

  /** A fault that has a code of its own is not reported a second time as `schema`. */
  private schemaOnlyProblems(payload: Payload, others: readonly Problem[]): Problem[] {
    const errors = this.validator.validate(payload.view)
    if (errors.length === 0) return []
    const places = new Set(others.map(({ path }) => toPointer(path)))
    const parents = new Set(others.map(({ path }) => toPointer(path.slice(0, -1))))
    const unclaimed = errors.filter(
      ({ keyword, instancePath }) => !(keyword === 'uniqueItems' ? parents : places).has(instancePath),
    )
    return schemaProblems(payload, unclaimed)
  }

  private withProjectSeverity(problem: Problem): Problem {
    const { severities } = this.game.settings
    if (!Object.hasOwn(severities, problem.code) || ALWAYS_ERRORS.includes(problem.code)) return problem
    return { ...problem, severity: severities[problem.code] ?? problem.severity }
  }
}
