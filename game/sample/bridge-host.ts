import catalog from '../../presets/eternal/catalog.json'
import schema from '../../presets/eternal/save.schema.json'
import type { BridgeHost } from '../runtime'
import type { Game } from './game'
import type { GameOptions } from './options'
import { drawThumbnail } from './thumbnail'

export function bridgeHost(game: Game, options: GameOptions): BridgeHost {
  return {
    game: 'Eternal',
    build: options.build,
    buildKind: options.shipping ? 'shipping' : 'development',
    hasAuthority: () => options.netMode !== 'client',

    players: () =>
      (game.isStarting ? [] : game.seats).map(({ index }) => ({
        index,
        name: game.playerAt(index)?.character.name || `Player ${index}`,
      })),

    capture: (index) =>
      game.whenSettled(() => {
        const player = game.playerAt(index)
        if (!player) return undefined
        return {
          save: player.buildSave(),
          stamp: player.stamp,
          thumbnail: drawThumbnail(player.character.location),
        }
      }),

    async play({ name, save, stamp, startNode, player }) {
      const seats = game.seats.filter(({ index }) => index === player)
      await game.playPreset({ preset: { name, save }, startNode, stamp }, seats)
    },

    describe: () => ({ schema: JSON.stringify(schema), catalog: JSON.stringify(catalog) }),
  }
}
