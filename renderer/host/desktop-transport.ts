import type { desktopCalls } from '#shared/api/app'
import type { StudioEvent } from '#shared/api/events'
import type { sampleGameCalls } from '#shared/api/games'
import {
  PORT_CHANNEL,
  type PortAnswer,
  type PortCall,
  type Reply,
  type Transport,
} from '#shared/api/transport'

const MAIN_PROCESS_CALLS: Record<keyof typeof desktopCalls | keyof typeof sampleGameCalls, true> = {
  pickPaths: true,
  showInFolder: true,
  setMenus: true,
  setTheme: true,
  setUnsaved: true,
  editText: true,
  closeWindow: true,
  startSampleGame: true,
  stopSampleGame: true,
}

const INTERRUPTED: Reply = {
  failure: {
    code: 'interrupted',
    message: 'The background process stopped before it had finished this. Try again.',
  },
}

/** Calls the services over a port of their own. All input passes the main process, which must not be busy copying payloads. */
export function desktopTransport(mainProcess: Transport): Transport {
  const listeners: ((event: StudioEvent) => void)[] = []
  const waiting = new Map<number, (reply: Reply) => void>()
  let services: MessagePort | undefined
  let lastId = 0

  function receive(answer: PortAnswer): void {
    if ('event' in answer) return listeners.forEach((listener) => listener(answer.event))
    waiting.get(answer.id)?.(answer.reply)
    waiting.delete(answer.id)
  }

  function connect(): MessagePort {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }) => receive(data as PortAnswer)
    postMessage(PORT_CHANNEL, '/', [port2])
    return port1
  }

  mainProcess.listen((event) => {
    if (event.name === 'servicesStopped') {
      services = undefined
      for (const id of waiting.keys()) receive({ id, reply: INTERRUPTED })
    }
    receive({ event })
  })

  return {
    call(name, argument) {
      if (Object.hasOwn(MAIN_PROCESS_CALLS, name)) return mainProcess.call(name, argument)
      const id = ++lastId
      services ??= connect()
      services.postMessage({ id, name, argument } satisfies PortCall)
      return new Promise((resolve) => waiting.set(id, resolve))
    },
    listen: (listener) => void listeners.push(listener),
  }
}
