import type { Call, Handlers } from '#shared/api/call'
import type { Reply } from '#shared/api/transport'
import { StudioError, toFailure } from '#shared/base/errors'
import { z } from 'zod'

export type Dispatch = (name: unknown, argument: unknown) => Promise<Reply>

const noSuchCall: Dispatch = async (name) => ({
  failure: { code: 'usage', message: `There is no call named "${String(name)}".` },
})

/** Answers `calls`, and passes any other name on. It trusts neither name nor argument, and never throws. */
export function createDispatcher<Calls extends Record<string, Call>>(
  calls: Calls,
  handlers: Handlers<Calls>,
  next = noSuchCall,
): Dispatch {
  return async (name, argument) => {
    const declared = typeof name === 'string' && Object.hasOwn(calls, name) ? calls[name] : undefined
    if (!declared) return next(name, argument)
    try {
      const parsed = declared.argument.safeParse(argument)
      if (!parsed.success) {
        throw new StudioError('usage', `Wrong argument for ${name}. ${z.prettifyError(parsed.error)}`)
      }
      const handler = handlers[String(name)] as (argument: unknown) => unknown
      return { value: await handler(parsed.data) }
    } catch (error) {
      const failure = toFailure(error)
      if (failure.code === 'internal') console.error(error)
      return { failure }
    }
  }
}
