import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, type AddressInfo, type Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { BRIDGE_ERRORS, encodeMessage } from '#shared/bridge/protocol'

export interface Exchange {
  params: Record<string, unknown>
  socket: Socket
  id: number
  reply: (result: unknown) => void
  fail: (code: number, message?: string) => void
}

export interface FakeBridgeOptions {
  /** Must be of a live process. The default is the test's own. */
  pid?: number
  game?: string
  protocol?: number
  players?: { index: number; name: string }[]
  capabilities?: string[]
  save?: string
  /** Makes the game offer `describe`. Read at each call, so a test may change it. */
  description?: { schema?: unknown; catalog?: unknown }
  skipsToken?: boolean
  /** What the game does to a save when it loads it. */
  restore?: (save: string) => string
  methods?: Partial<Record<'hello' | 'capture' | 'play' | 'describe', (exchange: Exchange) => void>>
}

const TOKEN = 'token-of-the-fake-bridge'

export function announce(fields: { pid: number; port: number; game?: string; protocol?: number }) {
  const folder = process.env.PRESET_BRIDGE_DIR!
  mkdirSync(folder, { recursive: true })
  const announcement = { protocol: 1, token: TOKEN, game: 'Eternal', ...fields }
  writeFileSync(join(folder, `${fields.pid}.json`), JSON.stringify(announcement), { mode: 0o600 })
}

/** A bridge that behaves, except where a test says otherwise. It hands back whatever it was last given to play. */
export async function startFakeBridge(options: FakeBridgeOptions = {}) {
  const { pid = process.pid, game = 'Eternal', protocol = 1, restore = (save) => save } = options
  const { players = [{ index: 0, name: 'Player 1' }], description } = options
  const { capabilities = ['capture', 'play', ...(description ? ['describe'] : [])] } = options
  const requests: { method: string; params: Record<string, unknown> }[] = []
  let character: { save: string; stamp?: unknown } = { save: options.save ?? '{}' }

  const methods: Record<string, (exchange: Exchange) => void> = {
    hello: ({ reply }) => reply({ protocol, game, build: '1.0', players, capabilities }),
    capture: ({ params, reply, fail }) =>
      players.some(({ index }) => index === params.player)
        ? reply(character)
        : fail(BRIDGE_ERRORS.invalidParams),
    play({ params, reply, fail }) {
      try {
        JSON.parse(String(params.save))
        character = { save: restore(String(params.save)), stamp: params.stamp }
        reply({})
      } catch (error) {
        fail(BRIDGE_ERRORS.restoreFailed, String(error))
      }
    },
    describe: ({ reply }) => reply(description),
    ...options.methods,
  }

  function serve(socket: Socket) {
    let isGreeted = false
    const lines = createInterface({ input: socket })
    lines.on('error', () => socket.destroy())
    lines.on('line', (line) => {
      const {
        id = null,
        method,
        params,
      } = line.startsWith('{') ? JSON.parse(line) : ({} as Record<string, never>)
      const fail = (code: number, message = '') =>
        void socket.write(encodeMessage({ id, error: { code, message } }))
      const refuse = (code: number) => void socket.end(encodeMessage({ id, error: { code, message: '' } }))
      if (method === 'hello') {
        if (params.protocol !== protocol) return refuse(BRIDGE_ERRORS.invalidParams)
        if (params.token !== TOKEN && !options.skipsToken) return refuse(BRIDGE_ERRORS.badToken)
        isGreeted = true
      }
      if (!isGreeted) return refuse(BRIDGE_ERRORS.invalidRequest)
      requests.push({ method, params })
      const reply = (result: unknown) => void socket.write(encodeMessage({ id, result }))
      if (methods[method]) methods[method]({ params, socket, id, reply, fail })
      else fail(BRIDGE_ERRORS.unknownMethod)
    })
  }

  const sockets = new Set<Socket>()
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.on('error', () => socket.destroy()))
    serve(socket)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  announce({ pid, port, game, protocol })

  /** Leaves the announcement behind, as a crash does. */
  function crash() {
    server.close()
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(crash)
  return { pid, port, requests, crash }
}
