import { join, resolve } from 'node:path'
import {
  GameSession,
  localIdentity,
  selectProvider,
  type CookedLibrary,
  type PersistenceSettings,
} from '../runtime'
import { startBackend, type SampleBackend } from './backend'
import { Bot } from './bot/bot'
import { Dice } from './bot/dice'
import { Game } from './game'
import { GAME_FOLDER, type GameOptions } from './options'
import type { Seat } from './player'

const BACKEND_TOKEN = process.env.ETERNAL_BACKEND_TOKEN

export function serveBackend({ saves }: GameOptions, port = 0): Promise<SampleBackend> {
  return startBackend(resolve(saves ?? join(GAME_FOLDER, 'Backend')), port, BACKEND_TOKEN)
}

export async function createGame(
  options: GameOptions,
  cooked: CookedLibrary | undefined,
  log: (message: string) => void,
): Promise<Game> {
  const settings = await persistenceSettings(options, cooked)
  const seats: Seat[] = []
  for (let index = 0; index < options.players; index++) {
    const identity = await localIdentity(settings.identityFolder, index)
    seats.push({ index, identity, bot: new Bot(new Dice(`${options.seed}/${index}`), identity.accountId) })
  }
  return new Game(seats, { settings, session: new GameSession(), droppedModule: options.dropModule, log })
}

async function persistenceSettings(
  options: GameOptions,
  cooked: CookedLibrary | undefined,
): Promise<PersistenceSettings> {
  const settings: PersistenceSettings = {
    saveFolder: resolve(options.saves ?? join(GAME_FOLDER, 'Saved', 'SaveGames')),
    identityFolder: join(GAME_FOLDER, 'Saved', 'Config'),
    mode: options.mode,
    netMode: options.netMode,
    defaultPreset: await cooked?.loadDefault(),
    isPackaged: options.packaged || options.shipping,
    autoLoadPresetInPackagedBuild: options.autoLoadPreset,
    loadOnStart: options.load,
    autoSaveSeconds: options.autoSave,
  }
  if (selectProvider(settings).kind !== 'remote') return settings
  return {
    ...settings,
    backend: { url: options.backend ?? (await serveBackend(options)).url, token: BACKEND_TOKEN },
  }
}
