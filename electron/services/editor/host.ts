import type { NativeMenu, PathRequest } from '#shared/api/app'

export interface RunningProgram {
  /** Absent until the process has started. */
  readonly pid: number | undefined
  /** Gives the exit status, and the end of what the program wrote to stderr. */
  exited: Promise<{ status: number; stderr: string }>
  stop: () => void
}

/** What only a desktop window can do. */
export interface Desktop {
  pickPaths: (request: PathRequest) => Promise<string[]>
  showInFolder: (path: string) => void
  setMenus: (menus: NativeMenu[]) => void
  setTheme: (theme: unknown) => void
  setUnsaved: (hasUnsaved: boolean) => void
  editText: (action: 'undo' | 'redo') => void
  closeWindow: () => void
}

/** What differs between the desktop app and browser mode. */
export interface Host {
  /** Runs one of our bundles. The packaged app cannot fork Node, so each host has its own way. */
  startProgram: (script: string, args: string[]) => RunningProgram
  desktop?: Desktop
}

const KEPT_STDERR_CHARACTERS = 2000

/** What Node's child processes and Electron's utility processes have in common. */
interface Child {
  pid?: number | undefined
  stderr: NodeJS.ReadableStream | null
  once(event: 'exit', listener: (status: number | null) => void): unknown
  kill(): unknown
}

export function asRunningProgram(child: Child): RunningProgram {
  let stderr = ''
  child.stderr?.on('data', (chunk) => (stderr = (stderr + String(chunk)).slice(-KEPT_STDERR_CHARACTERS)))
  return {
    get pid() {
      return child.pid
    },
    exited: new Promise((resolve) =>
      child.once('exit', (status) => resolve({ status: status ?? 1, stderr })),
    ),
    stop: () => void child.kill(),
  }
}
