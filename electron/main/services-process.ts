// The entry of the utility process that runs the services, so that no work of theirs can stall the window.

import { serviceDispatcher } from '#services/editor/api/services'
import { Session } from '#services/editor/session'
import { toFailure } from '#shared/base/errors'
import type { FromServices, ToServices } from './services-client'

const session = new Session()
const dispatch = serviceDispatcher(session)
const send = (message: FromServices): void => process.parentPort.postMessage(message)
let opening: Promise<unknown> = Promise.resolve()

async function receive(message: ToServices): Promise<void> {
  if (message.type === 'open') {
    opening = session
      .open(message.folder)
      .catch((error: unknown) => (session.startFailure = toFailure(error)))
    return
  }
  await opening
  if (message.type === 'call')
    return send({ id: message.id, reply: await dispatch(message.name, message.argument) })
  await session.close()
  process.exit()
}

session.listen((event) => send({ event }))
process.parentPort.on('message', ({ data }) => void receive(data as ToServices))
