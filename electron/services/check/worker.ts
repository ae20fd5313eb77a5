// The thread's side of a `CheckWorker`.

import { toFailure, unlessFailing } from '#shared/base/errors'
import { PayloadChecker } from '#shared/check/payload-checker'
import { GameModel, type GameDefinition } from '#shared/formats/project/game-model'
import { parentPort, workerData } from 'node:worker_threads'
import { limitMatches } from '../project/match-limit'
import type { WorkerReply } from './check-worker'
import { checkPayloadJob, type PayloadJob } from './payload-job'

limitMatches()

const createChecker = (): PayloadChecker => new PayloadChecker(new GameModel(workerData as GameDefinition))
// Made before the first job comes. A schema that does not compile is that job's failure.
let checker = unlessFailing(createChecker)

function reply(job: PayloadJob): WorkerReply {
  try {
    return { problems: checkPayloadJob((checker ??= createChecker()), job) }
  } catch (error) {
    return { failure: toFailure(error) }
  }
}

parentPort?.on('message', (job: PayloadJob) => parentPort?.postMessage(reply(job)))
