import type { LocatedProblem } from '#shared/findings/locate'
import type { GameModel } from '#shared/formats/project/game-model'
import { availableParallelism } from 'node:os'
import { setImmediate } from 'node:timers/promises'
import { CheckWorker } from './check-worker'
import { checkPayloadJob, type PayloadJob } from './payload-job'

/** A thread takes as long to start as this much takes to check. */
const BYTES_WORTH_A_THREAD = 6 * 1024 * 1024
const MAX_THREADS = 6
/** Enough that a thread never waits for the one that feeds it. */
const BACKLOG_PER_THREAD = 24

/** Spreads payload checks over the cores. The calling thread takes a share, unless it has other calls to answer. */
export class CheckPool {
  private readonly workers: CheckWorker[] = []
  private readonly running = new Set<Promise<void>>()

  private failure: unknown

  constructor(
    private readonly game: GameModel,
    private readonly inBackground: boolean,
    private readonly spareCores = availableParallelism() - 1,
  ) {}

  /** Starts as many threads as `bytesAhead`, a guess at the work to come, is worth. */
  expect(bytesAhead: number): void {
    const worthwhile = Math.min(
      this.spareCores,
      MAX_THREADS,

      Math.floor(bytesAhead / BYTES_WORTH_A_THREAD),
    )
    while (this.workers.length < worthwhile) this.workers.push(new CheckWorker(this.game).warmUp())
  }

  /** Takes `bytes` over. Resolves when the pool can take another payload; `done` may be called later. */
  async submit(
    bytes: Uint8Array,
    done: (problems: LocatedProblem[]) => void,
    role?: PayloadJob['role'],
  ): Promise<void> {
    const worker = await this.freeWorker()
    if (!worker) {
      // Loaded late, so that this thread does not pay for Ajv in a run which the cache answers.
      const { checkerOf } = await import('#shared/check/payload-checker')
      return done(checkPayloadJob(checkerOf(this.game), { source: bytes, role }))
    }
    const job: Promise<void> = worker
      .check({ source: bytes, role }, true)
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

  private workerWithRoom(): CheckWorker | undefined {
    return this.workers.find(({ backlog }) => backlog < BACKLOG_PER_THREAD)
  }

  private async freeWorker(): Promise<CheckWorker | undefined> {
    if (this.inBackground && this.workers.length === 0) this.workers.push(new CheckWorker(this.game))
    // Replies arrive only while this thread pauses, and are of no use as long as a worker has room.
    if (this.workers.length > 0 && !this.workerWithRoom()) await setImmediate()
    for (;;) {
      if (this.failure) throw this.failure
      const worker = this.workerWithRoom()
      if (worker || !this.inBackground) return worker
      await Promise.race(this.running)
    }
  }
}
