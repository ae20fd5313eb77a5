import { StudioError } from '#shared/base/errors'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ignoringErrors, isReadOnly } from './files/disk'
import { sha256 } from './files/hash'
import { userFolder } from './install'
import { withLock } from './lock'
import { isInterrupted, recover, Transaction } from './transaction'

/** Exists only while a cook runs, or after one was killed. */
const WORK_FOLDER = '.preset-studio-cook'

const stagingIn = (out: string): string => join(out, WORK_FOLDER, 'staging')

/** Has a note for each output folder whose files are being renamed. It is the user's, since a project may be read-only. */
const notesFolder = (): string => join(userFolder(), 'cooking')

/** Runs `work` alone on an output folder. If it applies no change, the folder is as before, or again absent. */
export async function withOutputLock<T>(
  out: string,
  work: (transaction: Transaction) => T | Promise<T>,
  waitMs?: number,
): Promise<T> {
  if (isReadOnly(out)) throw new StudioError('read-only', `The output folder ${out} is read-only.`)
  const created = mkdirSync(out, { recursive: true })
  const locks = join(out, WORK_FOLDER, 'locks')
  try {
    return await withLock(
      locks,
      async () => {
        recover(out, stagingIn(out))
        const transaction = new Transaction(out, stagingIn(out))
        try {
          return await work(transaction)
        } finally {
          transaction.finish()
        }
      },
      waitMs,
    )
  } finally {
    removeWhileEmpty(locks, created ?? join(out, WORK_FOLDER))
  }
}

/** Runs `publish` so that, if the process dies in it, `undoKilledCooks` knows where to look. */
export function publishTraceably(projectRoot: string, out: string, publish: () => void): void {
  const note = join(notesFolder(), `${sha256(projectRoot)}-${sha256(out)}`)
  ignoringErrors(() => {
    mkdirSync(dirname(note), { recursive: true })
    writeFileSync(note, out)
  })
  try {
    publish()
  } finally {
    if (!isInterrupted(stagingIn(out))) ignoringErrors(() => rmSync(note))
  }
}

/** Puts the old output back. Where the folder is busy or that fails, the note stays for a later command. */
export async function undoKilledCooks(projectRoot: string): Promise<void> {
  const notes = ignoringErrors(() => readdirSync(notesFolder())) ?? []
  for (const name of notes.filter((name) => name.startsWith(sha256(projectRoot)))) {
    const note = join(notesFolder(), name)
    const out = ignoringErrors(() => readFileSync(note, 'utf8'))
    const forget = (): void => ignoringErrors(() => rmSync(note))
    if (!out) continue
    if (existsSync(join(out, WORK_FOLDER))) await withOutputLock(out, forget, 0).catch(() => undefined)
    else forget()
  }
}

/** Removes `folder` and its parents up to `top`, as far as they are empty. */
function removeWhileEmpty(folder: string, top: string): void {
  ignoringErrors(() => {
    for (let at = folder; at.length >= top.length; at = dirname(at)) rmdirSync(at)
  })
}
