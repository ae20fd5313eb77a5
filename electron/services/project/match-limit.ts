import { runRiskyMatchesWith } from '#shared/base/project-regexp'
import { createContext, Script } from 'node:vm'

/** Lets this thread stop a project's pattern that backtracks. Only a script's timeout can interrupt a match. */
export function limitMatches(): void {
  const script = new Script('match()')
  let context: { match?: () => boolean } | undefined
  runRiskyMatchesWith((match, timeout) => {
    context ??= createContext({})
    context.match = match
    try {
      return script.runInContext(context, { timeout }) as boolean
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'timed-out'
      throw error
    }
  })
}
