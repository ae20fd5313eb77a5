import { StudioError } from '#shared/base/errors'
import { assertNotIgnored } from '#shared/formats/later-keys'
import { launchEntryOf } from '#shared/formats/programs'
import type { ProjectSettings } from '#shared/formats/project/settings'
import type { GameChoice } from '#shared/operations/sources/save-source'
import { dirname, isAbsolute } from 'node:path'
import { existsSync } from 'node:fs'
import { describeStartFailure, startProgram } from '../../storage/run-program'
import { readUserSettings, userSettingsFile } from '../../storage/user-settings'
import { isRunning, probeGames } from './find-games'
import { keepTrying } from './retry'

/** A game may have shaders to compile. */
export const LAUNCH_WAIT_SECONDS = 120

/** Starts the project's game unless it is running, and waits until it is there. It outlives the studio. */
export async function launchGame(settings: ProjectSettings, choice: GameChoice = {}): Promise<void> {
  const { name } = settings
  const isThere = async (): Promise<boolean> =>
    (await probeGames(settings, choice)).some(({ game }) => isRunning(game) && !game.foreign)
  if (await isThere()) return

  const command = requiredCommand(name)
  const [program = ''] = command
  const child = startProgram(command, {
    detached: true,
    stdio: 'ignore',
    windowsHide: false,
    // Games look for their data beside the program.
    ...(isAbsolute(program) && existsSync(program) && { cwd: dirname(program) }),
  })
  let problem: string | undefined
  child.on('error', (error) => (problem = describeStartFailure(command, error)))
  // A launcher ends well once it has started the game.
  child.on(
    'exit',
    (status, signal) => status === 0 || (problem = `ended with ${signal ?? `status ${status}`}`),
  )
  child.unref()

  const seconds = choice.waitSeconds ?? LAUNCH_WAIT_SECONDS
  await keepTrying(seconds, ['no-game'], async () => {
    if (await isThere()) return
    if (problem) throw new StudioError('launch-failed', `The command that starts ${name} ${problem}.`)
    throw new StudioError(
      'no-game',
      `${name} was started, but did not answer within ${seconds} s. Is it a development build with the preset bridge?`,
    )
  })
}

function requiredCommand(game: string): string[] {
  const settings = readUserSettings()
  assertNotIgnored(`In ${userSettingsFile()},`, settings, ['launchCommands'])
  const [, command] = launchEntryOf(settings, game) ?? []
  if (command) return command
  const example = JSON.stringify({ [game]: ['path/to/game', '-windowed'] })
  throw new StudioError(
    'launch-failed',
    `You have no command that starts ${game}. Add it in the editor's Preferences, or to ${userSettingsFile()} as "launchCommands": ${example}.`,
  )
}
