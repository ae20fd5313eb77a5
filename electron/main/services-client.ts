import { bundlePath } from '#services/storage/install'
import type { StudioEvent } from '#shared/api/events'
import type { Reply } from '#shared/api/transport'
import { utilityProcess, type UtilityProcess } from 'electron'
import { once } from 'node:events'

export type ToServices =
  | { type: 'open'; folder: string }
  | { type: 'call'; id: number; name: unknown; argument: unknown }
  | { type: 'close' }
export type FromServices = { id: number; reply: Reply } | { event: StudioEvent }

/** A process that dies again this soon probably dies of what the page asks for after a restart. */
const CRASH_LOOP_MS = 10_000
/** Writes are all or nothing, so a process that is still busy after this can be killed. */
const CLOSE_LIMIT_MS = 5000
const INTERRUPTED: Reply = {
  failure: {
    code: 'interrupted',
    message: 'The background process stopped before it had finished this. Try again.',
  },
}

/** The main process's line to the services. If their process dies, the next call starts another on the same project. */
export class ServicesClient {
  /** The open project's folder. */
  root: string | undefined
  private child: UtilityProcess | undefined
  private readonly waiting = new Map<number, (reply: Reply) => void>()
  private lastId = 0
  private stoppedAt = 0
  /** The project that a process which died had open, until a new one has it open too. */
  private toReopen: string | undefined
  private isClosing = false

  constructor(
    private readonly emit: (event: StudioEvent) => void,
    folder: string | undefined,
  ) {
    if (folder) this.send({ type: 'open', folder })
  }

  call(name: unknown, argument: unknown): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.isClosing) return
      if (this.toReopen) this.send({ type: 'open', folder: this.toReopen })
      this.waiting.set(++this.lastId, resolve)
      this.send({ type: 'call', id: this.lastId, name, argument })
    })
  }

  async close(): Promise<void> {
    this.isClosing = true
    const { child } = this
    if (!child) return
    this.send({ type: 'close' })
    await once(child, 'exit', { signal: AbortSignal.timeout(CLOSE_LIMIT_MS) }).catch(() => child.kill())
  }

  private send(message: ToServices): void {
    this.child ??= utilityProcess
      .fork(bundlePath('services'), [], { serviceName: 'Preset Studio services' })
      .on('message', (received: FromServices) => this.receive(received))
      .on('exit', () => this.onExit())
    this.child.postMessage(message)
  }

  private receive(message: FromServices): void {
    if ('reply' in message) {
      this.waiting.get(message.id)?.(message.reply)
      this.waiting.delete(message.id)
      return
    }
    if (message.event.name === 'projectChanged') {
      this.root = message.event.data.project?.root
      this.toReopen = undefined
    }
    this.emit(message.event)
  }

  private onExit(): void {
    this.child = undefined
    if (this.isClosing) return
    this.toReopen = this.root
    for (const resolve of this.waiting.values()) resolve(INTERRUPTED)
    this.waiting.clear()
    this.emit({ name: 'servicesStopped', data: { isRepeated: Date.now() - this.stoppedAt < CRASH_LOOP_MS } })
    this.stoppedAt = Date.now()
  }
}
