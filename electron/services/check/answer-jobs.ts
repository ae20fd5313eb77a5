import { parentPort, workerData } from 'node:worker_threads'
import { PayloadChecker } from '#shared/check/payload-checker'
import { toFailure, unlessFailing } from '#shared/errors'
import { GameModel, type GameDefinition } from '#shared/project/game-model'
import type { WorkerReply } from './check-worker'
import { judge, type PayloadJob } from './judge'

/** The thread's side of a `CheckWorker`. */
export function answerJobs(): void {
  const createChecker = (): PayloadChecker => new PayloadChecker(new GameModel(workerData as GameDefinition))
  // Made before the first job comes. A schema that does not compile is that job's failure.
  let checker = unlessFailing(createChecker)

  function reply(job: PayloadJob): WorkerReply {
    try {
      return { problems: judge((checker ??= createChecker()), job) }
    } catch (error) {
      return { failure: toFailure(error) }
    }
  }

  parentPort?.on('message', (job: PayloadJob) => parentPort?.postMessage(reply(job)))
}
