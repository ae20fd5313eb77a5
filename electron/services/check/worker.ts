import { parentPort, workerData } from 'node:worker_threads'
import { PayloadChecker } from '#shared/check/payload-checker'
import { toFailure } from '#shared/errors'
import { GameModel, type GameDefinition } from '#shared/project/game-model'
import type { WorkerReply } from './check-worker'
import { judge, type PayloadJob } from './judge'

let checker: PayloadChecker | undefined

function reply(job: PayloadJob): WorkerReply {
  try {
    checker ??= new PayloadChecker(new GameModel(workerData as GameDefinition))
    return { problems: judge(checker, job) }
  } catch (error) {
    return { failure: toFailure(error) }
  }
}

parentPort?.on('message', (job: PayloadJob) => parentPort?.postMessage(reply(job)))
