import { parentPort } from 'node:worker_threads'
import { cacheCompiledCode } from '../code-cache'

const storeCode = cacheCompiledCode()
void import('./answer-jobs').then(({ answerJobs }) => {
  answerJobs()
  // A thread is stopped without notice, and after its first job it has compiled what it needs.
  parentPort?.once('message', storeCode)
})
