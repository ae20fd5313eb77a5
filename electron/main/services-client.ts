import { bundlePath } from '#services/storage/install'
import type { StudioEvent } from '#shared/api/events'
import { utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron'
import { once } from 'node:events'

/** `connect` comes with the page's port. */
export type ToServices = { type: 'open'; folder: string } | { type: 'connect' } | { type: 'close' }
export interface FromServices {
  root: string | undefined
}

/** A process that dies again this soon probably dies of what the page asks for after a restart. */
const CRASH_LOOP_MS = 10_000
/** Writes are all or nothing, so a process that is still busy after this can be killed. */
const CLOSE_LIMIT_MS = 5000

/** Runs the services' process. If that dies, the page's next call starts another on the same project. */
export class ServicesClient {
  /** The open project's folder. */
  root: string | undefined
  private child: UtilityProcess | undefined
  private stoppedAt = 0
  private isClosing = false

  constructor(
    private readonly emit: (event: StudioEvent) => void,
    folder: string | undefined,
  ) {
    this.child = this.start(folder)
  }

  connect(page: MessagePortMain): void {
    if (this.isClosing) return
    this.child ??= this.start(this.root)
    this.child.postMessage({ type: 'connect' } satisfies ToServices, [page])
  }

  async close(): Promise<void> {
    this.isClosing = true
    const { child } = this
    if (!child) return
    child.postMessage({ type: 'close' } satisfies ToServices)
    await once(child, 'exit', { signal: AbortSignal.timeout(CLOSE_LIMIT_MS) }).catch(() => child.kill())
  }

  private start(folder: string | undefined): UtilityProcess {
    const child = utilityProcess
      .fork(bundlePath('services'), [], { serviceName: 'Preset Studio services' })
      .on('message', ({ root }: FromServices) => (this.root = root))
      .on('exit', () => this.onExit())
    if (folder) child.postMessage({ type: 'open', folder } satisfies ToServices)
    return child
  }

  private onExit(): void {
    this.child = undefined
    if (this.isClosing) return
    this.emit({ name: 'servicesStopped', data: { isRepeated: Date.now() - this.stoppedAt < CRASH_LOOP_MS } })
    this.stoppedAt = Date.now()
  }
}
