import type { ErrorFinder } from '#shared/diff/merge/clashes'
import type { Project } from '../project/project'

/** Ajv is slow to load, so only the operations that ask for this pay for it. The schema is compiled on first use. */
export async function loadErrorFinder({ game }: Project): Promise<ErrorFinder> {
  const { checkerOf } = await import('#shared/check/payload-checker')
  return (payload) => checkerOf(game).errorsOf(payload)
}
