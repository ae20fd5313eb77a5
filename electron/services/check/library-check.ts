import { toFailure } from '#shared/base/errors'
import { nameCollisions } from '#shared/check/card-problems'
import type { Finding } from '#shared/findings/finding'
import { failureProblem, type LocatedProblem } from '#shared/findings/locate'
import { PAYLOAD_FILE } from '#shared/formats/preset/files'
import type { PresetSummary } from '#shared/formats/preset/stored'
import { setImmediate } from 'node:timers/promises'
import type { OnProgress } from '../library/each-preset'
import { PresetFiles } from '../library/preset-files'
import { Cache } from '../project/cache'
import type { Project } from '../project/project'
import { sha256 } from '../storage/files/hash'
import { CheckPool } from './pool'
import { presetFindings } from './preset-findings'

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

/** One run over a library's presets, with its cache and threads. */
export class LibraryCheck {
  private readonly cached: Cache<LocatedProblem[]> | undefined

  private readonly pool: CheckPool

  private constructor(
    private readonly project: Project,
    private readonly options: CheckOptions,
  ) {
    this.cached = options.cache === false ? undefined : new Cache(project, 'check')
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

  /** The names of `presets` must not collide within `library`. `onPayload` sees exactly the bytes that are checked. */
  async findingsOf(
    presets: readonly PresetSummary[],
    library: readonly PresetSummary[],
    onPayload?: OnPayload,
  ): Promise<Finding[]> {
    const results = await this.checkPayloads(presets, onPayload)
    this.cached?.save(presets.length === library.length)
    const collisions = nameCollisions(library)
    return presets.flatMap((preset) =>
      presetFindings(this.project, preset, {
        payloadProblems: results.get(preset) ?? [],
        collisions: collisions.get(preset.name),
      }),
    )
  }

  private async checkPayloads(
    presets: readonly PresetSummary[],
    onPayload?: OnPayload,
  ): Promise<Map<PresetSummary, LocatedProblem[]>> {
    const { cached, pool, options } = this
    const results = new Map<PresetSummary, LocatedProblem[]>()
    const settle = (preset: PresetSummary, problems: LocatedProblem[]): void => {
      results.set(preset, problems)
      options.onProgress?.(results.size, presets.length)
    }
    let missedBytes = 0
    for (const [index, preset] of presets.entries()) {
      // Answers from the cache never wait for a thread, and would hold up other calls.
      if (options.inBackground) await setImmediate()
      const payload = this.openPayload(preset.name)
      if ('code' in payload) {
        settle(preset, [payload])
        continue
      }
      onPayload?.(preset, payload)
      const known = cached?.get(payload.hash)
      if (known) {
        settle(preset, known)
        continue
      }
      const { bytes } = payload
      missedBytes += bytes.length
      pool.expect((missedBytes / (index + 1)) * (presets.length - index - 1))
      await pool.submit(bytes, (problems) => {
        cached?.set(payload.hash, problems)
        settle(preset, problems)
      })
    }
    await pool.drain()
    return results
  }

  private openPayload(name: string): PayloadBytes | LocatedProblem {
    try {
      const bytes = new PresetFiles(this.project, name).requiredBytes(PAYLOAD_FILE)
      return { bytes, hash: this.cached ? sha256(bytes) : '' }
    } catch (error) {
      return failureProblem(toFailure(error))
    }
  }
}
