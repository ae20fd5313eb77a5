import { StudioError } from '#shared/base/errors'
import { readAnnouncements } from '../sources/games/announcements'
import { keepTrying } from '../sources/games/retry'
import { bundlePath } from '../storage/install'
import type { Host, RunningProgram } from './host'

const START_SECONDS = 60

/** The one copy of the sample game that an editor may start. */
export class SampleGame {
  private program: RunningProgram | undefined

  constructor(private readonly host: Pick<Host, 'startProgram'>) {}

  /** Gives the game's pid, once it has announced itself. */
  start(): Promise<number> {
    const program = (this.program ??= this.host.startProgram(bundlePath('sample-game'), ['--no-console']))
    let lastWords: string | undefined
    void program.exited.then(({ stderr }) => {
      lastWords = stderr.trim()
      if (this.program === program) this.program = undefined
    })
    return keepTrying(START_SECONDS, ['no-game'], async () => {
      if (lastWords !== undefined)
        throw new StudioError('game-unreachable', `The sample game stopped. ${lastWords}`)
      const announcement = (await readAnnouncements()).find(({ pid }) => pid === program.pid)
      if (!announcement) throw new StudioError('no-game', 'The sample game did not announce itself.')
      return announcement.pid
    })
  }

  async stop(): Promise<void> {
    this.program?.stop()
    await this.program?.exited
  }
}
