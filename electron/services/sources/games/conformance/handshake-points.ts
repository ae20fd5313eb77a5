import { announcementFile } from '#shared/bridge/announcement'
import { BRIDGE_ERRORS, BRIDGE_PROTOCOL, encodeMessage } from '#shared/bridge/protocol'
import { stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { timeLimitMs } from '../../access/time-limits'
import { demand, demandClosed, demandError, type BridgeUnderTest, type Point } from './point'

const GROUP_AND_OTHERS = 0o077

/** Opens with `line`, which the game must answer with an error before it hangs up. */
function demandRefused(bridge: BridgeUnderTest, line: string, code?: number): Promise<void> {
  return bridge.connected(async (connection) => {
    connection.write(line)
    demandError(await connection.receive(timeLimitMs('status')), code)
    await demandClosed(connection)
  })
}

function hello(params: object): string {
  return encodeMessage({ id: 1, method: 'hello', params })
}

export const HANDSHAKE_POINTS: Point[] = [
  {
    id: 'announcement',
    title: `The announcement is <pid>.json and says protocol ${BRIDGE_PROTOCOL}`,
    async test({ announcement: { file, pid, protocol, token } }) {
      demand(basename(file) === announcementFile(pid), `${basename(file)} announces process ${pid}.`)
      demand(protocol === BRIDGE_PROTOCOL, `It says protocol ${protocol}.`)
      demand(token !== '', 'Its token is empty.')
    },
  },
  {
    id: 'owner-only',
    title: 'Only its owner can read the announcement',
    async test({ announcement: { file } }) {
      if (process.platform === 'win32')
        return { skipped: "On Windows the user's profile folder protects it." }
      const mode = (await stat(file)).mode & 0o777
      demand((mode & GROUP_AND_OTHERS) === 0, `Its mode is ${mode.toString(8)}, not 600.`)
      return undefined
    },
  },
  {
    id: 'hello',
    title: 'hello gives the protocol, game, build, players and capabilities',
    async test({ game, announcement }) {
      const status = await game.status()
      demand(status.game === announcement.game, 'It names another game than the announcement does.')
    },
  },
  {
    id: 'hello-again',
    title: 'hello may be repeated',
    test: (bridge) => bridge.greeted(async (connection) => void (await bridge.game.greet(connection))),
  },
  {
    id: 'wrong-token',
    title: 'A wrong token gets -32003, and the connection closes',
    test: (bridge) =>
      demandRefused(bridge, hello({ ...bridge.helloParams, token: 'not-the-token' }), BRIDGE_ERRORS.badToken),
  },
  {
    id: 'missing-token',
    title: 'A hello with no token gets an error, and the connection closes',
    test: (bridge) => demandRefused(bridge, hello({ protocol: BRIDGE_PROTOCOL })),
  },
  {
    id: 'hello-first',
    title: 'A call before hello gets an error, and the connection closes',
    test: (bridge) =>
      demandRefused(bridge, encodeMessage({ id: 1, method: 'capture', params: { player: 0 } })),
  },
  {
    id: 'not-json',
    title: 'A first line that is not JSON gets an error, and the connection closes',
    test: (bridge) => demandRefused(bridge, 'GET / HTTP/1.1\r\n'),
  },
  {
    id: 'wrong-protocol',
    title: 'A wrong protocol gets -32602, and the connection closes',
    test: (bridge) =>
      demandRefused(bridge, hello({ ...bridge.helloParams, protocol: 999 }), BRIDGE_ERRORS.invalidParams),
  },
]
