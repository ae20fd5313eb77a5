// The entry of the utility process that runs the services, so that no work of theirs can stall the window.

import { serviceDispatcher } from '#services/editor/api/services'
import { Session } from '#services/editor/session'
import type { PortAnswer, PortCall } from '#shared/api/transport'
import { toFailure } from '#shared/base/errors'
import type { MessagePortMain } from 'electron'
import type { FromServices, ToServices } from './services-client'

const session = new Session()
const dispatch = serviceDispatcher(session)
let opening: Promise<unknown> = Promise.resolve()

function serve(page: MessagePortMain): void {
  const send = (answer: PortAnswer): void => page.postMessage(answer)
  async function answer({ id, name, argument }: PortCall): Promise<void> {
    await opening
    send({ id, reply: await dispatch(name, argument) })
  }
  const stopListening = session.listen((event) => send({ event }))
  page.on('message', ({ data }) => void answer(data as PortCall))
  page.on('close', stopListening)
  page.start()
}

async function close(): Promise<void> {
  await opening
  await session.close()
  process.exit()
}

function receive(message: ToServices, ports: MessagePortMain[]): void {
  if (message.type === 'connect') ports.forEach(serve)
  else if (message.type === 'close') void close()
  else
    opening = session
      .open(message.folder)
      .catch((error: unknown) => (session.startFailure = toFailure(error)))
}

session.listen(({ name }) => {
  if (name === 'projectChanged')
    process.parentPort.postMessage({ root: session.current?.root } satisfies FromServices)
})
process.parentPort.on('message', ({ data, ports }) => receive(data as ToServices, ports))
