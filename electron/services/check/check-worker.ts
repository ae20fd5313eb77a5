import { StudioError, type Failure } from '#shared/base/errors'
import type { LocatedProblem } from '#shared/findings/locate'
import type { GameModel } from '#shared/formats/project/game-model'
import { Worker } from 'node:worker_threads'
import { bundlePath } from '../storage/install'
import type { PayloadJob } from './payload-job'

export type WorkerReply = { problems: LocatedProblem[] } | { failure: Failure }

/** Large enough to hold a whole parsed payload, which the garbage collector would otherwise copy several times. */
const YOUNG_HEAP_MB = 96

interface Waiter {
  resolve: (problems: LocatedProblem[]) => void
  reject: (error: Error) => void
}

/** A thread that checks payloads of one game, in the order in which they are given. */
export class CheckWorker {
  private thread: Worker | undefined
  private readonly waiting: Waiter[] = []

  constructor(private readonly game: GameModel) {}

  get backlog(): number {
    return this.waiting.length
  }

  /** Starts the thread ahead of the first check. */
  warmUp(): this {
    this.thread ??= this.start()
    return this
  }

  /** With `handOver`, the thread gets the job's bytes in place of a copy, and the caller must be done with them. */
  check(job: PayloadJob, handOver = false): Promise<LocatedProblem[]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject })
      ;(this.thread ??= this.start()).postMessage(job, handOver ? ownMemoryOf(job) : [])
    })
  }

  /** Checks that are still waiting never settle. */
  stop(): void {
    this.waiting.length = 0
    void this.thread?.terminate()
    this.thread = undefined
  }

  private start(): Worker {
    return new Worker(bundlePath('worker'), {
      workerData: this.game.definition,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    })
      .on('message', (reply: WorkerReply) => {
        const waiter = this.waiting.shift()
        if ('failure' in reply) waiter?.reject(StudioError.from(reply.failure))
        else waiter?.resolve(reply.problems)
      })
      .on('error', (error: Error) => {
        this.thread = undefined
        for (const { reject } of this.waiting.splice(0)) reject(error)
      })
  }
}

/** Node cuts small buffers from a shared pool, which must not be transferred. */
function ownMemoryOf({ source }: PayloadJob): ArrayBuffer[] {
  const isOwn = typeof source !== 'string' && source.byteLength === source.buffer.byteLength
  return isOwn ? [source.buffer as ArrayBuffer] : []
}
