import { messageOf, StudioError } from '#shared/base/errors'
import { setTimeout as delay } from 'node:timers/promises'
import { CookedLibrary, startBridge } from '../runtime'
import { bridgeHost } from './bridge-host'
import { GameConsole } from './console'
import { createGame, serveBackend } from './create-game'
import type { GameOptions } from './options'
import { Terminal } from './terminal'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const IDLE_TICK_MS = 60_000

export async function runBackend(options: GameOptions): Promise<void> {
  const { url } = await serveBackend(options, options.serveBackend === true ? 0 : options.serveBackend)
  new Terminal(options.json === true).announce({ pid: process.pid, url }, [`The sample backend is at ${url}`])
}

export async function runGame(options: GameOptions): Promise<void> {
  if (options.startNode && !options.preset) throw new StudioError('usage', '--start-node needs --preset.')
  const terminal = new Terminal(options.json === true)
  const cooked = options.cooked === undefined ? undefined : await CookedLibrary.open(options.cooked)
  const game = await createGame(options, cooked, (message) => terminal.warn(message))
  const host = bridgeHost(game, options)
  const gameConsole = new GameConsole(game, {
    cooked,
    buildKind: host.buildKind,
    locale: options.locale,
    exportFolder: options.exportTo,
  })

  const quit = async (): Promise<never> => {
    await game.returnToMenu()
    process.exit(0)
  }
  // Once, so that a second Ctrl+C does not wait for the last save.
  for (const signal of STOP_SIGNALS) process.once(signal, quit)

  // Only a game that is slow on purpose announces itself before it has a character.
  let bridge = options.startDelay > 0 ? await startBridge(host) : undefined
  await delay(options.startDelay)
  const firstScreen = await openFirstScreen(gameConsole, options)
  game.isStarting = false
  bridge ??= await startBridge(host)

  const { botInterval } = options
  // With no bot and no bridge, this timer is all that keeps the game running.
  setInterval(() => botInterval > 0 && terminal.narrate(game.runBots()), botInterval || IDLE_TICK_MS)
  terminal.announce({ game: host.game, build: host.build, pid: process.pid, port: bridge?.port ?? null }, [
    `${host.game} ${host.build} is running as process ${process.pid}. Type "help" for commands; Ctrl+C stops it.`,
    ...firstScreen,
  ])

  if (!options.console) return
  for await (const line of terminal.commands()) {
    if (line.toLowerCase() === 'quit') await quit()
    terminal.say(await gameConsole.run(line))
  }
}

async function openFirstScreen(
  gameConsole: GameConsole,
  { menu, preset, startNode }: GameOptions,
): Promise<string[]> {
  if (menu) return gameConsole.openMenu()
  if (preset === undefined) return gameConsole.continueGame()
  return gameConsole.play(preset, startNode).catch((error: unknown) => {
    throw error instanceof StudioError
      ? error
      : new StudioError('unreadable', `${preset} cannot be played. ${messageOf(error)}`)
  })
}
