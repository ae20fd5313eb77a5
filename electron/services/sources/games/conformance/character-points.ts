import { BRIDGE_ERRORS } from '#shared/bridge/protocol'
import { parseEmbedded } from '#shared/json/parse'
import { randomUUID } from 'node:crypto'
import { decodeThumbnail } from '../../../library/icon'
import { timeLimitMs } from '../../access/time-limits'
import { demand, demandError, type Point } from './point'

const PRESET_NAME = 'Bridge_Test'

export const CHARACTER_POINTS: Point[] = [
  {
    id: 'capture',
    title: 'capture gives the save as a string that holds JSON',
    needs: 'capture',
    async test(bridge) {
      const { save } = await bridge.game.capture(await bridge.firstPlayer())
      demand(parseEmbedded(save) !== undefined, 'The string does not hold a JSON object or array.')
    },
  },
  {
    id: 'thumbnail',
    title: 'The thumbnail is a JPEG or PNG in base64',
    needs: 'capture',
    async test(bridge) {
      const { thumbnail } = await bridge.game.capture(await bridge.firstPlayer())
      if (!thumbnail) return { skipped: 'The game sends none, which is allowed.' }
      demand(decodeThumbnail(thumbnail), 'It is neither, or is too large for an icon.')
      return undefined
    },
  },
  {
    id: 'unknown-player',
    title: 'An unknown player gets -32602',
    needs: 'capture',
    test: (bridge) =>
      bridge.greeted(async (connection) => {
        const reply = await connection.request('capture', { player: 9999 }, timeLimitMs('capture'))
        demandError(reply, BRIDGE_ERRORS.invalidParams)
      }),
  },
  {
    id: 'restore-failed',
    title: 'play of a broken save gets -32004',
    needs: 'play',
    test: (bridge) =>
      bridge.greeted(async (connection, { players }) => {
        const params = { name: PRESET_NAME, save: '{"cut short', stamp: '0', player: players[0]?.index ?? 0 }
        demandError(
          await connection.request('play', params, timeLimitMs('play')),
          BRIDGE_ERRORS.restoreFailed,
        )
      }),
  },
  {
    id: 'play',
    title: "play restores the game's own save, and the next capture echoes the stamp",
    needs: 'play',
    async test(bridge) {
      const { game } = bridge
      const player = await bridge.firstPlayer()
      const stamp = randomUUID()
      await game.play({ name: PRESET_NAME, save: (await game.capture(player)).save, stamp, player })
      demand((await game.capture(player)).stamp === stamp, 'The capture has no stamp, or another one.')
    },
  },
]
