import { z } from 'zod'
import type { BridgeTestReport } from '../operations/games/bridge-test'
import type { PlayResult } from '../operations/games/play'
import type { RunningGame } from '../operations/games/running-game'
import { gameChoiceSchema } from '../operations/sources/save-source'
import type { Verdict, VerifyReport } from '../operations/verify/report'
import { call } from './call'

const verifyRequest = z.object({ names: z.array(z.string()), choice: gameChoiceSchema })

export const gameCalls = {
  /** Until the user has asked for games, Unreal sources with a status function of their own are left alone. */
  listGames: call(z.object({ isAsked: z.boolean() })).returns<RunningGame[]>(),
  testBridge: call(z.object({ pid: z.int() })).returns<BridgeTestReport>(),
  playPreset: call(
    z.object({
      name: z.string(),
      payloadText: z.string(),
      startNode: z.string().optional(),
      choice: gameChoiceSchema,
    }),
  ).returns<PlayResult>(),
  playFile: call(
    z.object({ path: z.string(), startNode: z.string().optional(), choice: gameChoiceSchema }),
  ).returns<PlayResult>(),
  /** Starts the project's game by the user's command, and settles once it answers. */
  launchGame: call(z.void()).returns<undefined>(),
  /** No names means the whole library. Each result is also sent as it comes, in the event `presetVerified`. */
  verifyPresets: call(verifyRequest).returns<VerifyReport>(),
  /** Writes what the game does to these presets into their cards, as expected. */
  expectDifferences: call(verifyRequest).returns<VerifyReport>(),
  stopVerifying: call(z.void()).returns<undefined>(),
  /** Writes the results since the last `verifyPresets` as JUnit. */
  saveVerifyReport: call(z.object({ path: z.string() })).returns<undefined>(),
  readVerdict: call(z.object({ name: z.string() })).returns<Verdict | null>(),
}

/** Answered by the host, since each has its own way to start a program. */
export const sampleGameCalls = {
  /** Settles once the game has announced itself, and gives its pid. It runs until the editor closes. */
  startSampleGame: call(z.void()).returns<number>(),
  stopSampleGame: call(z.void()).returns<undefined>(),
}
