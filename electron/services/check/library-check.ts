import { toFailure, unlessFailing } from '#shared/base/errors'
import { nameCollisions } from '#shared/check/card-problems'
import { isIdentityProblem } from '#shared/check/identity-problems'
import type { Finding, Problem } from '#shared/findings/finding'
import { failureProblem, type LocatedProblem } from '#shared/findings/locate'
import { CARD_FILE, PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { setImmediate } from 'node:timers/promises'
import type { OnProgress } from '../library/each-preset'
import { Forms } from '../library/forms'
import { PresetFiles } from '../library/preset-files'
import { Cache } from '../project/cache'
import type { Project } from '../project/project'
import { sha256 } from '../storage/files/hash'
import { Conflicts, type ConflictedFile } from '../vcs/conflicts'
import { companionsOf, type CompanionProblems } from './companions'
import {
  checkForm,
  NO_FORM_PROBLEMS,
  problemsInForm,
  withFormProblems,
  type FormProblems,
} from './form-check'
import type { PayloadJob } from './payload-job'
import { CheckPool } from './pool'
import { presetFindings } from './preset-findings'
import { lockProblems, withConflicts } from './team-findings'

export interface CheckOptions {
  /** `false` neither reads nor writes the cache. */
  cache?: boolean | undefined
  /** Leaves the calling thread free, so that the editor gets its other calls answered meanwhile. */
  inBackground?: boolean | undefined
  onProgress?: OnProgress | undefined
}

export interface PayloadBytes {
  bytes: Buffer
  /** Empty in a run without the cache. */
  hash: string
}

type OnPayload = (preset: PresetSummary, payload: PayloadBytes) => void

interface Cooking {
  /** These cannot collide with the names of what ships, but may be its bases. */
  leftOut?: readonly PresetSummary[]
  /** Sees exactly the bytes that are checked. */
  onPayload?: OnPayload
}

interface FileProblems {
  payloadProblems: LocatedProblem[]
  companions: CompanionProblems[]
  conflicted: ConflictedFile[]
}

/** One run over a library's presets, with its cache and threads. */
export class LibraryCheck {
  readonly conflicts: Conflicts
  private readonly forms: Forms
  private readonly cached: Cache<LocatedProblem[]> | undefined
  private readonly pool: CheckPool
  private missedBytes = 0
  /** The presets still to come for each one so far, by which the work ahead is guessed. */
  private presetsAheadPerSeen = 0

  private constructor(
    private readonly project: Project,
    private readonly options: CheckOptions,
  ) {
    this.cached = options.cache === false ? undefined : new Cache(project, 'check')
    this.conflicts = new Conflicts(project)
    this.forms = new Forms(project)
    this.pool = new CheckPool(project.game, options.inBackground ?? false)
  }

  /** The threads stop when `work` ends. */
  static async during<T>(
    project: Project,
    options: CheckOptions,
    work: (check: LibraryCheck) => Promise<T>,
  ): Promise<T> {
    const check = new LibraryCheck(project, options)
    try {
      return await work(check)
    } finally {
      check.pool.stop()
    }
  }

  async findingsOf(
    presets: readonly PresetSummary[],
    library: readonly PresetSummary[],
    { leftOut = [], onPayload }: Cooking = {},
  ): Promise<Finding[]> {
    const results = await this.checkPayloads(presets, onPayload)
    // What is left out of one build still needs its entries for the others.
    this.cached?.save(presets.length === library.length && leftOut.length === 0)
    const collisions = nameCollisions(library)
    const links = await this.checkLinks(presets, [...library, ...leftOut])
    return [...results].flatMap(([preset, { conflicted, ...problems }]) => {
      const evidence = { ...problems, collisions: collisions.get(preset.name), link: links.get(preset.name) }
      return withConflicts(preset.name, conflicted, presetFindings(this.project, preset, evidence))
    })
  }

  private async checkLinks(
    presets: readonly PresetSummary[],
    library: readonly PresetSummary[],
  ): Promise<Map<string, Problem[]>> {
    if (presets.every(({ card }) => card?.basedOn === undefined)) return new Map()
    // Loaded late, since it brings the whole of merging.
    const { linkProblemsOf } = await import('../library/families/base-changes')
    return linkProblemsOf(this.project, presets, library)
  }

  private async checkPayloads(
    presets: readonly PresetSummary[],
    onPayload?: OnPayload,
  ): Promise<Map<PresetSummary, FileProblems>> {
    const { pool, options } = this
    const results = new Map<PresetSummary, FileProblems>()
    let settled = 0
    for (const [index, preset] of presets.entries()) {
      this.presetsAheadPerSeen = (presets.length - index - 1) / (index + 1)
      // Answers from the cache never wait for a thread, and would hold up other calls.
      if (options.inBackground) await setImmediate()
      const files = new PresetFiles(this.project, preset.name)
      const companions = companionsOf(this.project, preset.name, files)
      const payload = this.openPayload(files)
      const result: FileProblems = {
        payloadProblems: [],
        companions: [],
        conflicted: this.conflicts.in(files, preset.card ? [CARD_FILE] : []),
      }
      results.set(preset, result)
      const twins: CompanionProblems[] = []
      for (const { file, bytes, role } of companions) {
        const companion: CompanionProblems = { file, problems: [] }
        result.companions.push(companion)
        // The base of a preset that nobody has edited is its payload over again.
        if ('bytes' in payload && bytes.equals(payload.bytes)) twins.push(companion)
        else await this.checkFile(this.withHash(bytes), (problems) => (companion.problems = problems), role)
      }
      // Before a thread takes the bytes away.
      const ofLock = 'bytes' in payload ? this.checkLock(preset, payload) : []
      const inForm = 'bytes' in payload ? await this.checkForm(files, payload) : NO_FORM_PROBLEMS
      result.companions.push(...inForm.companions)
      const settle = (problems: LocatedProblem[]): void => {
        result.payloadProblems = withFormProblems(problems, inForm).concat(ofLock)
        for (const twin of twins) twin.problems = problems.filter(isIdentityProblem)
        options.onProgress?.(++settled, presets.length)
      }
      if ('code' in payload) settle([payload])
      else {
        onPayload?.(preset, payload)
        await this.checkFile(payload, settle)
      }
    }
    await pool.drain()
    return results
  }

  /** Resolves when another file can be taken on; `done` may be called later. */
  private async checkFile(
    { bytes, hash }: PayloadBytes,
    done: (problems: LocatedProblem[]) => void,
    role?: PayloadJob['role'],
  ): Promise<void> {
    const key = (role ?? '') + hash
    const known = this.cached?.get(key)
    if (known) return done(known)
    this.missedBytes += bytes.length
    this.pool.expect(this.missedBytes * this.presetsAheadPerSeen)
    const keep = (problems: LocatedProblem[]): void => {
      // A pattern that ran out of time may not do so on a quieter machine.
      if (problems[0]?.code !== 'unreadable') this.cached?.set(key, problems)
      done(problems)
    }
    await this.pool.submit(bytes, keep, role)
  }

  private async checkForm(files: PresetFiles, { bytes, hash }: PayloadBytes): Promise<FormProblems> {
    const formHash = unlessFailing(() => this.forms.hashOf(files))
    const key = `form ${formHash} ${hash}`
    const known = formHash && this.cached?.get(key)
    if (known) return { ...NO_FORM_PROBLEMS, inPayload: known }
    const found = await checkForm(this.forms, files, (form) => problemsInForm(this.project.game, bytes, form))
    if (formHash && !found.usedLibrary && found.companions.length === 0)
      this.cached?.set(key, found.inPayload)
    return found
  }

  /** A lock from the first release has no digest. */
  private checkLock({ card }: PresetSummary, { bytes, hash }: PayloadBytes): LocatedProblem[] {
    if (!card?.locked || card.lockDigest === undefined) return []
    const key = `lock ${card.lockDigest} ${hash}`
    const known = this.cached?.get(key)
    if (known) return known
    const problems = lockProblems(card.lockDigest, bytes)
    this.cached?.set(key, problems)
    return problems
  }

  private withHash(bytes: Buffer): PayloadBytes {
    return { bytes, hash: this.cached ? sha256(bytes) : '' }
  }

  private openPayload(files: PresetFiles): PayloadBytes | LocatedProblem {
    try {
      return this.withHash(files.requiredBytes(PAYLOAD_FILE))
    } catch (error) {
      return failureProblem(toFailure(error))
    }
  }
}
