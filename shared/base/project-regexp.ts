import { harmlessLength } from './backtracking'
import { StudioError } from './errors'
import { MAX_MATCHING_MS } from './limits'
import { truncate } from './wording'

/** Runs a match that may take long. `unknown` is the answer of a host that could not stop one, and so starts none. */
export type MatchRunner = (match: () => boolean, limitMs: number) => boolean | 'timed-out' | 'unknown'

/** A quicker match does not count towards the limit, since a busy machine can hold up any match that long. */
const SLOW_MATCH_MS = 200
/** What each match still gets once a pattern has used up its time, so that a library of such values ends soon. */
const GRACE_MS = 20
const MAX_REMEMBERED = 10_000
const MAX_REMEMBERED_LENGTH = 200

let runMatch: MatchRunner = (match) => match()

/** Only a host knows how to stop a match, so each installs its way before it opens a project. */
export function runRiskyMatchesWith(runner: MatchRunner): void {
  runMatch = runner
}

const NEEDS_TIMING = new Error('A batch of matches must be timed.')
let batch: 'untimed' | 'timed' | undefined

function inBatch<Result>(kind: typeof batch, work: () => Result): Result {
  batch = kind
  try {
    return work()
  } finally {
    batch = undefined
  }
}

/**
 * Starting a timer costs far more than most matches, so this gives all those of `work` one between them, and times
 * each only if that runs out. `work` may be cut short and run again, so it must change nothing.
 */
export function batchMatches<Result>(work: () => Result): Result {
  try {
    return inBatch('untimed', work)
  } catch (error) {
    if (error !== NEEDS_TIMING) throw error
  }
  const results: Result[] = []
  inBatch('timed', () => runMatch(() => results.push(work()) > 0, SLOW_MATCH_MS))
  return results.length > 0 ? (results[0] as Result) : work()
}

/** A regular expression from a project's files or a query. Its `test` throws `limit-exceeded` where a plain one would hang. */
export class ProjectRegExp {
  private readonly regExp: RegExp
  private readonly answers = new Map<string, ReturnType<MatchRunner>>()
  private harmlessLength: number | undefined
  private remainingMs = MAX_MATCHING_MS

  /** `matches` is for a library that does the matching itself, in a dialect close to JavaScript's. */
  constructor(
    readonly source: string,
    flags: string,
    private readonly matches = (text: string): boolean => this.regExp.test(text),
  ) {
    this.regExp = new RegExp(source, flags)
  }

  /** `assumed` is the answer where the host cannot find out. */
  test(text: string, assumed = true): boolean {
    this.harmlessLength ??= harmlessLength(this.regExp)
    if (text.length <= this.harmlessLength) return this.matches(text)
    const hasBeenSlow = this.remainingMs < MAX_MATCHING_MS
    if (batch === 'untimed' && !hasBeenSlow) throw NEEDS_TIMING
    if (batch === 'timed' && !hasBeenSlow) return this.matches(text)
    const answer = this.answers.get(text) ?? this.testWithinLimit(text)
    if (answer !== 'timed-out') return answer === 'unknown' ? assumed : answer
    throw new StudioError(
      'limit-exceeded',
      `The pattern /${truncate(this.source)}/ takes longer than the limit of ${MAX_MATCHING_MS / 1000} seconds ` +
        `on a value of ${text.length} characters. Simplify it in the schema, rule or query: repeats inside repeats, as in (a+)+, backtrack without end.`,
    )
  }

  /** Ajv tells patterns apart by this. */
  toString(): string {
    return String(this.regExp)
  }

  private testWithinLimit(text: string): ReturnType<MatchRunner> {
    const startedAt = Date.now()
    const answer = runMatch(() => this.matches(text), Math.max(this.remainingMs, GRACE_MS))
    const tookMs = Date.now() - startedAt
    if (tookMs >= SLOW_MATCH_MS || answer === 'timed-out') this.remainingMs -= tookMs
    // Keys are matched outside any batch, and repeat from save to save.
    if (text.length <= MAX_REMEMBERED_LENGTH && this.answers.size < MAX_REMEMBERED)
      this.answers.set(text, answer)
    return answer
  }
}
