import { type Problem } from '../findings/finding'
import type { GameModel } from '../formats/project/game-model'
import { ALWAYS_ERRORS } from '../formats/project/severity'
import { JsonDocument } from '../json/document'
import { toPointer } from '../json/pointer'
import { Payload } from '../payload/payload'
import { readView } from '../payload/view'
import { identityProblems } from './identity-problems'
import { duplicateKeyProblems, unknownFieldProblems } from './key-problems'
import { throughRedirects } from './renamed-ids'
import { nonFiniteProblems } from './non-finite-problems'
import { ruleProblems } from './rules/index'
import { schemaProblems } from './schema-problems'
import { SchemaValidator } from './schema-validator'
import { versionProblem } from './version-problem'

export interface CheckedPayload {
  payload: Payload
  problems: Problem[]
}

const checkers = new WeakMap<GameModel, PayloadChecker>()

/** Creating a checker compiles the schema, so a game keeps its own. */
export function checkerOf(game: GameModel): PayloadChecker {
  let checker = checkers.get(game)
  if (!checker) checkers.set(game, (checker = new PayloadChecker(game)))
  return checker
}

/** Every check of a payload's content. */
export class PayloadChecker {
  private readonly validator: SchemaValidator

  constructor(readonly game: GameModel) {
    this.validator = new SchemaValidator(game.definition.schema)
  }

  /** Throws `unreadable` or `limit-exceeded` if `text` is not JSON that can be read. */
  check(text: string): CheckedPayload {
    const { game } = this
    const { value, unknownKeys, nonFinite, mayRepeatKeys } = readView(text, game)
    const payload = new Payload(game, JsonDocument.ofValid(text, game.ignoreCase), value)
    const version = versionProblem(payload)
    let problems = identityProblems(payload, mayRepeatKeys).concat(nonFiniteProblems(payload, nonFinite))
    if (version) problems.push(version)
    else {
      problems = problems.concat(mayRepeatKeys ? duplicateKeyProblems(payload) : [])
      problems = problems.concat(
        this.contentProblems(payload, problems),
        unknownFieldProblems(payload, unknownKeys),
      )
    }
    return { payload, problems: problems.map((problem) => this.withProjectSeverity(problem)) }
  }

  /** The errors of the schema and the game's rules, which are those that a merge can make. */
  readonly errorsOf = (payload: Payload): Problem[] => {
    if (versionProblem(payload)) return []
    return this.contentProblems(payload, [])
      .map((problem) => this.withProjectSeverity(problem))
      .filter(({ severity }) => severity === 'error')
  }

  private contentProblems(stored: Payload, others: readonly Problem[]): Problem[] {
    return throughRedirects(stored, (payload) => {
      const problems = ruleProblems(payload)
      return problems.concat(this.schemaOnlyProblems(payload, others.concat(problems)))
    })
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
