/** Every way an operation can fail, with the exit status that the command line gives it. */
export const EXIT_STATUS = {
  // The data has errors, is unreadable or past a limit, or the change was refused.
  unreadable: 1,
  'unsupported-version': 1,
  'limit-exceeded': 1,
  'invalid-project': 1,
  'not-this-game': 1,
  'encoded-identity': 1,
  'check-failed': 1,
  'empty-library': 1,
  'name-collision': 1,
  'outside-project': 1,
  'read-only': 1,
  'file-changed': 1,
  'file-exists': 1,
  'project-busy': 1,
  'bad-patch': 1,
  locked: 1,
  conflict: 1,
  'heavy-loss': 1,
  refused: 1,
  'restore-failed': 1,
  'host-not-approved': 1,
  'converter-failed': 1,
  'converter-stuck': 1,
  // Wrong usage, or nothing to work on.
  usage: 2,
  'invalid-name': 2,
  'no-project': 2,
  'no-preset': 2,
  'no-file': 2,
  'no-repository': 2,
  'no-source': 2,
  'no-converter': 2,
  'source-unreachable': 2,
  'no-game': 2,
  'launch-failed': 2,
  'game-not-ready': 2,
  'game-busy': 2,
  'game-unreachable': 2,
  // The tool or the disk failed.
  disk: 3,
  interrupted: 3,
  internal: 3,
} as const

export type ErrorCode = keyof typeof EXIT_STATUS

/** Where in a file the cause lies, as far as that is known. */
export interface ErrorPlace {
  file?: string
  line?: number
  column?: number
}

/** A failure as it crosses IPC, HTTP or stdout. */
export interface Failure extends ErrorPlace {
  code: ErrorCode
  message: string
}

/** An expected failure, worded for the user. Anything else that is thrown is a bug. */
export class StudioError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly place: ErrorPlace = {},
  ) {
    super(message)
  }

  static from({ code, message, ...place }: Failure): StudioError {
    return new StudioError(code, message, place)
  }
}

/** Whether the editor's services stopped during a call. Work that the page does by itself is then simply done again. */
export function wasInterrupted(error: unknown): boolean {
  return error instanceof StudioError && error.code === 'interrupted'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function toFailure(error: unknown): Failure {
  if (error instanceof StudioError) return { code: error.code, message: error.message, ...error.place }
  const isSystemError = error instanceof Error && 'syscall' in error
  return { code: isSystemError ? 'disk' : 'internal', message: messageOf(error) }
}

/** Runs `read`, and names `file` in any failure that does not name one yet. */
export function inFile<T>(file: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (!(error instanceof StudioError) || error.place.file) throw error
    throw new StudioError(error.code, `${file}: ${error.message}`, { ...error.place, file })
  }
}

/** The result of `attempt`, or nothing if it fails in an expected way. A bug is still thrown. */
export function unlessFailing<T>(attempt: () => T): T | undefined {
  try {
    return attempt()
  } catch (error) {
    if (error instanceof StudioError) return undefined
    throw error
  }
}
