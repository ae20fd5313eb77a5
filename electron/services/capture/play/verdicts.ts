import { unlessFailing, type ErrorCode } from '#shared/base/errors'
import type { Card } from '#shared/formats/preset/card'
import { parseEmbedded } from '#shared/json/parse'
import { verifiedTerms, type Verdict } from '#shared/operations/verify/report'
import { z } from 'zod'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { readIfPresent } from '../../storage/files/disk'
import { sha256 } from '../../storage/files/hash'
import { lifeOf, stateFileOf } from '../../storage/life'
import { statePath, writeIfWritable } from '../../storage/state-folder'

const recordSchema = z.object({
  /** The start of the payload's hash, which the first release also used as its stamp. */
  stamp: z.string(),
  /** The first release did not keep these. */
  terms: z.string().optional(),
  passedOn: z.string().optional(),
  failedOn: z.string().optional(),
})

/** A game that had just answered has crashed or hung, and the preset may be why. */
export const GAME_LOST: ErrorCode[] = ['game-unreachable', 'no-game']

interface Verified {
  name: string
  card: Card
  save: string
}

const recordFile = ({ root }: Project, name: string): string =>
  stateFileOf(root, 'verified', lifeOf(root, name))
const digestOf = (save: string): string => sha256(save).slice(0, 32)

/** Nothing once the payload, or what the card expects of the game, is no longer what was verified. */
export function readVerdict(project: Project, name: string): Verdict | undefined {
  const files = new PresetFiles(project, name)
  return unlessFailing(() =>
    verdictOn(project, { name, card: files.card(), save: files.stored().payloadText }),
  )
}

export function recordVerdict(project: Project, verified: Verified, build: string, passed: boolean): void {
  const verdict = passed
    ? { passedOn: build }
    : { passedOn: verdictOn(project, verified)?.passedOn, failedOn: build }
  const record = { stamp: digestOf(verified.save), terms: verifiedTerms(verified.card), ...verdict }
  writeIfWritable(project.root, recordFile(project, verified.name), JSON.stringify(record))
}

/** A play that failed takes back a good verdict on that very payload. Returns whether it did. */
export function withdrawVerdict(
  project: Project,
  { name, save }: Omit<Verified, 'card'>,
  build: string,
  code: ErrorCode,
): boolean {
  const card = unlessFailing(() => new PresetFiles(project, name).card())
  const expectsRefusal = card?.expectedDifferences?.some(({ kind }) => kind === 'rejected')
  const isPresetsFault = GAME_LOST.includes(code) || (code === 'restore-failed' && !expectsRefusal)
  if (!card || !isPresetsFault || !verdictOn(project, { name, card, save })) return false
  recordVerdict(project, { name, card, save }, build, false)
  return true
}

function verdictOn(project: Project, { name, card, save }: Verified): Verdict | undefined {
  const text = readIfPresent(statePath(project.root, recordFile(project, name)))?.toString() ?? ''
  const record = recordSchema.safeParse(parseEmbedded(text)).data
  if (!record) return undefined
  const { stamp, terms = verifiedTerms(card), ...verdict } = record
  return stamp === digestOf(save) && terms === verifiedTerms(card) ? verdict : undefined
}
