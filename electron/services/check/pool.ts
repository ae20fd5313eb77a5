import { availableParallelism } from 'node:os'
import { setImmediate as breathe } from 'node:timers/promises'
import type { PayloadChecker } from '#shared/check/payload-checker'
import type { LocatedProblem } from '#shared/findings/locate'
import type { GameModel } from '#shared/project/game-model'
import { CheckWorker } from './check-worker'
import { judge } from './judge'

/** A thread takes as long to start as this much takes to check. */
const BYTES_WORTH_A_THREAD = 6 * 1024 * 1024
const MAX_THREADS = 6
/** Enough that a thread never waits for the one that feeds it. */
const BACKLOG_PER_THREAD = 12

/** Spreads payload checks over the cores. The calling thread takes a share, unless it has a window to keep responsive. */
export class CheckPool {
  private readonly workers: CheckWorker[] = []
  private readonly running = new Set<Promise<void>>()
  private checker: PayloadChecker | undefined
  private failure: unknown

  constructor(
    private readonly game: GameModel,
    private readonly inBackground: boolean,
  ) {}

  /** Resolves when the pool can take another payload; `done` may be called later. `bytesAhead` is a guess. */
  async submit(
    bytes: Uint8Array,
    bytesAhead: number,
    done: (problems: LocatedProblem[]) => void,
  ): Promise<void> {
    const worker = await this.freeWorker(bytesAhead)
    if (!worker) {
      // Loaded late, so that a run which the cache answers never pays for Ajv.
      this.checker ??= new (await import('#shared/check/payload-checker')).PayloadChecker(this.game)
      return done(judge(this.checker, { source: bytes }))
    }
    const job: Promise<void> = worker
      .check({ source: bytes })
      .then(done)
      .catch((error: unknown) => void (this.failure ??= error))
      .finally(() => this.running.delete(job))
    this.running.add(job)
  }

  async drain(): Promise<void> {
    await Promise.all(this.running)
    if (this.failure) throw this.failure
  }

  stop(): void {
    for (const worker of this.workers) worker.stop()
  }

  private async freeWorker(bytesAhead: number): Promise<CheckWorker | undefined> {
    const worthwhile = Math.min(
      MAX_THREADS,
      availableParallelism() - 1,
      Math.floor(bytesAhead / BYTES_WORTH_A_THREAD),
    )
    while (this.workers.length < Math.max(worthwhile, Number(this.inBackground)))
      this.workers.push(new CheckWorker(this.game))
    if (this.workers.length > 0) await breathe()
    for (;;) {
      if (this.failure) throw this.failure
      const worker = this.workers.find(({ backlog }) => backlog < BACKLOG_PER_THREAD)
      if (worker || !this.inBackground) return worker
      await Promise.race(this.running)
    }
  }
}
