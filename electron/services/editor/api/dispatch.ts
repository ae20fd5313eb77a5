import { CALLS } from '#shared/api/index'
import type { Reply } from '#shared/api/transport'
import { StudioError, toFailure } from '#shared/base/errors'
import { z } from 'zod'
import type { Session } from '../session'
import { createHandlers } from './handlers'

export type Dispatch = (name: unknown, argument: unknown) => Promise<Reply>

function isCallName(name: unknown): name is keyof typeof CALLS {
  return typeof name === 'string' && Object.hasOwn(CALLS, name)
}

/** The one door to the services for both transports. It trusts neither name nor argument, and never throws. */
export function createDispatcher(session: Session): Dispatch {
  const handlers = createHandlers(session)
  return async (name, argument) => {
    try {
      if (!isCallName(name)) throw new StudioError('usage', `There is no call named "${String(name)}".`)
      const parsed = CALLS[name].argument.safeParse(argument)
      if (!parsed.success) {
        throw new StudioError('usage', `Wrong argument for ${name}. ${z.prettifyError(parsed.error)}`)
      }
      const handler = handlers[name] as (argument: unknown) => unknown
      return { value: await handler(parsed.data) }
    } catch (error) {
      const failure = toFailure(error)
      if (failure.code === 'internal') console.error(error)
      return { failure }
    }
  }
}
