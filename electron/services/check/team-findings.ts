// What version control can do to a preset behind the studio's back.

import { unlessFailing } from '#shared/base/errors'
import type { Finding } from '#shared/findings/finding'
import type { LocatedProblem } from '#shared/findings/locate'
import { CONFLICT_ADVICE } from '#shared/formats/conflict-markers'
import { presetFile } from '#shared/formats/preset/files'
import { lockDigestOf } from '../library/lock-digest'
import { decodeText } from '../storage/files/text'
import type { ConflictedFile } from '../vcs/conflicts'

const WHOLE_FILE = { severity: 'error', path: '', subject: '', line: 1, column: 1 } as const

/** A conflict explains why files cannot be read or are missing, so it takes the place of those findings. */
export function withConflicts(
  name: string,
  conflicted: readonly ConflictedFile[],
  findings: Finding[],
): Finding[] {
  if (conflicted.length === 0) return findings
  return [
    ...conflicted.map(({ file, marked }) => ({
      preset: name,
      code: 'conflict',
      ...WHOLE_FILE,
      message: `${file} has an unresolved merge conflict. ${CONFLICT_ADVICE}`,
      file: presetFile(name, file),
      line: marked?.line ?? 1,
    })),
    ...findings.filter(({ code }) => code !== 'unreadable' && code !== 'bad-icon'),
  ]
}

/** A payload that cannot be read has its own finding. */
export function lockProblems(lockDigest: string, bytes: Buffer): LocatedProblem[] {
  const digest = unlessFailing(() => lockDigestOf(decodeText(bytes).text))
  if (digest === undefined || digest === lockDigest) return []
  const message =
    'The payload has changed since it was locked, as a merge can do. Bring the locked version back, or unlock it and lock it again to accept this one.'
  return [{ code: 'locked-payload-changed', ...WHOLE_FILE, message }]
}
