import { StudioError } from '#shared/base/errors'
import { listOf, truncate } from '#shared/base/wording'
import { spawnSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { isReadOnly } from './files/disk'
import { readUserSettings } from './user-settings'

const CHECKOUT_TIMEOUT_MS = 30_000

/** Refuses read-only files, as Perforce leaves them, unless the user's checkout command frees them. */
export function ensureWritable(root: string, files: readonly string[]): void {
  const readOnly = (): string[] =>
    files.filter((file) => isReadOnly(join(root, file)) || isReadOnly(dirname(join(root, file))))
  const before = readOnly()
  if (before.length === 0) return
  const [program, ...args] = readUserSettings().checkoutCommand ?? []
  if (!program) {
    throw refusal(
      before,
      "Check it out of version control and try again. A check-out command in the editor's Preferences makes that automatic.",
    )
  }
  const paths = before.map((file) => join(root, file))
  const { error, stderr } = spawnSync(program, [...args, ...paths], {
    cwd: root,
    encoding: 'utf8',
    timeout: CHECKOUT_TIMEOUT_MS,
    windowsHide: true,
  })
  const after = readOnly()
  if (after.length === 0) return
  const reason = error?.message ?? truncate(stderr.trim(), 300)
  throw refusal(
    after,
    `Your checkout command (${program}) did not check it out${reason ? `: ${reason}` : '.'}`,
  )
}

function refusal(files: readonly string[], advice: string): StudioError {
  return new StudioError(
    'read-only',
    `${listOf(files)} ${files.length === 1 ? 'is' : 'are'} read-only. ${advice}`,
    { file: files[0] },
  )
}
