import { StudioError, toFailure } from '#shared/base/errors'
import type { WriteResult } from '#shared/formats/preset/stored'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { failsVerify, markAgainst, type EarlierResult } from '#shared/operations/verify/baseline'
import { expectationFor } from '#shared/operations/verify/expectations'
import type { VerifyReport, VerifyResult } from '#shared/operations/verify/report'
import { forgetPlay } from '../../library/plays'
import { listPresets, resolvePresets } from '../../library/read'
import { savePresets } from '../../library/save'
import type { Project } from '../../project/project'
import { unverified, verifyPreset } from './verify-preset'

export interface VerifyOptions {
  /** The default is the whole library. */
  names?: readonly string[]
  choice: GameChoice
  /** An earlier run's results. Only what is new since then fails. */
  baseline?: readonly EarlierResult[] | undefined
  onResult?: (result: VerifyResult, done: number, total: number) => void
  /** Ends the run after the preset that is under way. */
  signal?: AbortSignal
}

/** Plays each preset, captures it back and reports what the game changed. Throws if not even one can be tried. */
export async function verifyPresets(project: Project, options: VerifyOptions): Promise<VerifyReport> {
  const names = options.names?.length
    ? resolvePresets(project, options.names)
    : listPresets(project).map(({ name }) => name)
  if (names.length === 0) throw new StudioError('empty-library', 'The library has no presets to verify.')

  const presets: VerifyResult[] = []
  let isGameLost = false
  let lastStamp: string | undefined
  // The game holds only the last one, and a whole library must not push other plays out.
  const onPlayed = (stamp: string): void => {
    if (lastStamp) forgetPlay(project, lastStamp)
    lastStamp = stamp
  }
  for (const name of names) {
    let result = unverified(name, 'skipped')
    try {
      if (!isGameLost && !options.signal?.aborted)
        result = await verifyPreset(project, name, options.choice, onPlayed)
    } catch (error) {
      if (!(error instanceof StudioError)) throw error
      // This preset may be what crashed the game, so it counts as failed.
      result = unverified(name, 'failed', toFailure(error))
      if (presets.every(({ build }) => build === undefined)) {
        if (error.code === 'game-unreachable') options.onResult?.(result, presets.length + 1, names.length)
        throw error
      }
      isGameLost = true
    }
    if (options.baseline) result = markAgainst(options.baseline, result)
    presets.push(result)
    options.onResult?.(result, presets.length, names.length)
  }
  return { passed: !presets.some(failsVerify), presets }
}

/** Makes the card of each preset that fails expect just what the game did to it, and verifies again. */
export async function verifyAndExpect(
  project: Project,
  options: VerifyOptions,
): Promise<VerifyReport & WriteResult> {
  const { presets } = await verifyPresets(project, { ...options, onResult: undefined })
  const edits = presets
    .filter(({ status, error }) => status === 'failed' && !error)
    .map(({ name, differences }) => ({
      name,
      card: { expectedDifferences: differences.length > 0 ? differences.map(expectationFor) : null },
    }))
  const written = await savePresets(project, 'Expected differences changed', edits)
  return { ...(await verifyPresets(project, options)), ...written }
}
