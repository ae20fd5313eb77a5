import { StudioError, toFailure, type ErrorCode, type Failure } from '#shared/base/errors'
import type { Card } from '#shared/formats/preset/card'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { matchExpectations, type RoundTripDifference } from '#shared/operations/verify/expectations'
import type { VerifyResult } from '#shared/operations/verify/report'
import { newStamp, recordPlay } from '../../library/plays'
import { PresetFiles } from '../../library/preset-files'
import type { Project } from '../../project/project'
import { withGame, type ChosenGame } from '../../sources/games/choose-game'
import { keepTrying } from '../../sources/games/retry'
import { captureFrom } from '../../sources/read-save'
import { gatedRoundTrip } from '../hidden-identity'
import { GAME_LOST, recordVerdict } from './verdicts'

/** A game may still be travelling to the character's level just after it has restored it. */
const SETTLE_SECONDS = 5
/** Failures that spoil one round trip, and leave the game fit for the next. */
const SPOILED: ErrorCode[] = ['unreadable', 'limit-exceeded', 'conflict']

/** A fault of the preset's is a result. Only a failure to reach the game is thrown. */
export async function verifyPreset(
  project: Project,
  name: string,
  choice: GameChoice,
  onPlayed: (stamp: string) => void,
): Promise<VerifyResult> {
  const fixture = readFixture(project, name)
  if ('code' in fixture) return unverified(name, 'failed', fixture)
  return withGame(project.game.settings, choice, async (chosen) => {
    const { build } = chosen.game
    const result = await roundTrip(project, fixture, chosen, onPlayed).then(
      (found) => resultOf(fixture, found),
      (error: unknown) => {
        const { code } = toFailure(error)
        if (GAME_LOST.includes(code)) recordVerdict(project, fixture, build, false)
        if (!SPOILED.includes(code)) throw error
        return unverified(name, 'failed', toFailure(error))
      },
    )
    recordVerdict(project, fixture, build, result.status === 'passed')
    return { ...result, build }
  })
}

interface Fixture {
  name: string
  card: Card
  save: string
  stamp: string
}

function readFixture(project: Project, name: string): Fixture | Failure {
  try {
    const files = new PresetFiles(project, name)
    const save = files.payload().text
    return { name, card: files.card(), save, stamp: newStamp() }
  } catch (error) {
    return toFailure(error)
  }
}

async function roundTrip(
  project: Project,
  { name, card, save, stamp }: Fixture,
  chosen: ChosenGame,
  onPlayed: (stamp: string) => void,
): Promise<RoundTripDifference[]> {
  try {
    await chosen.live.play({ name, save, stamp, player: chosen.player })
  } catch (error) {
    const { code, message } = toFailure(error)
    if (code !== 'restore-failed') throw error
    return [{ kind: 'rejected', message, section: '', place: '', path: '', subject: '' }]
  }
  recordPlay(project, { name, save, stamp })
  onPlayed(stamp)
  const captured = await keepTrying(SETTLE_SECONDS, ['game-not-ready'], () => captureFrom(chosen))
  if (captured.stamp !== undefined && captured.stamp !== stamp)
    throw new StudioError(
      'conflict',
      'Another preset was played into the game before this one was captured back.',
    )
  return gatedRoundTrip(project.game, { played: save, captured: captured.text }, card.strip ?? [])
}

function resultOf({ name, card }: Fixture, found: RoundTripDifference[]): VerifyResult {
  const { differences, missing } = matchExpectations(found, card.expectedDifferences ?? [])
  const passed = missing.length === 0 && differences.every(({ expected }) => expected)
  return { name, status: passed ? 'passed' : 'failed', differences, missing }
}

export function unverified(name: string, status: VerifyResult['status'], error?: Failure): VerifyResult {
  return { name, status, differences: [], missing: [], error }
}
