import type { Handlers } from '#shared/api/call'
import type { sampleGameCalls } from '#shared/api/games'
import { StudioError } from '#shared/base/errors'
import { readAnnouncements } from '../sources/games/announcements'
import { keepTrying } from '../sources/games/retry'
import { bundlePath } from '../storage/install'

const START_SECONDS = 60
const KEPT_STDERR_CHARACTERS = 2000

/** What Node's child processes and Electron's utility processes have in common. */
interface Child {
  pid?: number | undefined
  stderr: NodeJS.ReadableStream | null
  once(event: 'exit', listener: () => void): unknown
  kill(): unknown
}

/** Runs the one copy of the sample game that an editor may have. The packaged app cannot run Node, so `fork` is the host's. */
export function sampleGameHandlers(
  fork: (script: string, args: string[]) => Child,
): Handlers<typeof sampleGameCalls> {
  let running: { child: Child; stderr: string; exited: Promise<void> } | undefined

  function launch(): NonNullable<typeof running> {
    const child = fork(bundlePath('sample-game'), ['--no-console'])
    const exited = new Promise<void>((resolve) => child.once('exit', resolve)).then(
      () => (running = undefined),
    )
    const game = { child, stderr: '', exited }
    child.stderr?.on(
      'data',
      (chunk) => (game.stderr = (game.stderr + String(chunk)).slice(-KEPT_STDERR_CHARACTERS)),
    )
    return game
  }

  return {
    startSampleGame() {
      const game = (running ??= launch())
      return keepTrying(START_SECONDS, ['no-game'], async () => {
        if (running !== game)
          throw new StudioError('game-unreachable', `The sample game stopped. ${game.stderr.trim()}`)
        const announcement = (await readAnnouncements()).find(({ pid }) => pid === game.child.pid)
        if (!announcement) throw new StudioError('no-game', 'The sample game did not announce itself.')
        return announcement.pid
      })
    },
    async stopSampleGame() {
      running?.child.kill()
      await running?.exited
      return undefined
    },
  }
}
