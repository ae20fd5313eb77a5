import { StudioError, unlessFailing } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { dirname, join } from 'node:path'
import { isReadOnly } from './files/disk'
import { Perforce, type FileEvents } from './perforce'
import { runOnPaths } from './run-program'
import { readUserSettings } from './user-settings'

/** Refuses read-only files, as Perforce leaves them, unless the user's checkout command frees them. */
export function ensureWritable(root: string, files: readonly string[]): void {
  checkOut(root, files)(files)
}

/** Runs the user's check-out command on those that are read-only. Gives the function that refuses any which still are. */
export function checkOut(root: string, files: readonly string[]): (some: readonly string[]) => void {
  const readOnly = (some: readonly string[]): string[] =>
    some.filter((file) => isReadOnly(join(root, file)) || isReadOnly(dirname(join(root, file))))
  const before = readOnly(files)
  const command = before.length > 0 ? (readUserSettings().checkoutCommand ?? []) : []
  let advice =
    "Check it out of version control and try again. A check-out command in the editor's Preferences makes that automatic."
  if (command.length > 0) {
    const { complaint } =
      Perforce.from(root, command)?.edit(before) ??
      runOnPaths(
        root,
        command,
        before.map((file) => join(root, file)),
      )
    advice = `Your checkout command (${command[0]}) did not check it out${complaint ? `: ${complaint}` : '.'}`
  }
  return (some) => {
    const still = before.length > 0 ? readOnly(some) : []
    if (still.length > 0) throw refusal(still, advice)
  }
}

/**
 * Call before a commit changes any file. The function that it returns tells Perforce afterwards what came, went
 * and moved. Other version control sees that by itself.
 */
export function announceToPerforce(root: string, events: FileEvents): () => void {
  if (Object.values(events).every(({ length }) => length === 0)) return () => undefined
  // A damaged settings file is no reason to refuse a write that needs no check-out.
  const perforce = Perforce.from(root, unlessFailing(readUserSettings)?.checkoutCommand ?? [])
  if (!perforce?.mayHoldProject) return () => undefined
  perforce.edit(events.moved.map(([from]) => from))
  return () => perforce.record(events)
}

function refusal(files: readonly string[], advice: string): StudioError {
  return new StudioError(
    'read-only',
    `${listOf(files)} ${files.length === 1 ? 'is' : 'are'} read-only. ${advice}`,
    { file: files[0] },
  )
}
