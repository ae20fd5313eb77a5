import { messageOf, StudioError } from '#shared/base/errors'
import type { BridgeTestReport, PointResult } from '#shared/operations/games/bridge-test'
import { gamesFolder, readAnnouncements, type FoundAnnouncement } from '../announcements'
import { severalGames } from '../choose-game'
import { listGames } from '../find-games'
import { CHARACTER_POINTS } from './character-points'
import { DESCRIBE_POINT } from './describe-point'
import { HANDSHAKE_POINTS } from './handshake-points'
import { MESSAGE_POINTS } from './message-points'
import { BridgeUnderTest, type Point } from './point'

const POINTS = [...HANDSHAKE_POINTS, ...MESSAGE_POINTS, ...CHARACTER_POINTS, DESCRIBE_POINT]

/** Tries each point of the protocol on a running bridge, which ends up playing a copy of its own character. */
export async function testBridge(pid?: number): Promise<BridgeTestReport> {
  const announcement = await chooseAnnouncement(pid)
  const bridge = new BridgeUnderTest(announcement)
  const capabilities = await bridge.game.status().then(
    (status) => status.capabilities,
    () => undefined,
  )
  const points: PointResult[] = []
  for (const point of POINTS) {
    const { id, title } = point
    const skipped = whySkip(point, capabilities, points)
    points.push({ id, title, ...(skipped ? { status: 'skip', detail: skipped } : await run(point, bridge)) })
  }
  const passed = points.every(({ status }) => status !== 'fail')
  return { pid: announcement.pid, game: announcement.game, passed, points }
}

async function chooseAnnouncement(wanted: number | undefined): Promise<FoundAnnouncement> {
  const running = new Set((await listGames()).map(({ pid }) => pid))
  const found = (await readAnnouncements()).filter(({ pid }) => running.has(pid) && (wanted ?? pid) === pid)
  if (found.length > 1) throw severalGames(found)
  if (found[0]) return found[0]
  throw new StudioError(
    'no-game',
    `There is no bridge to test. ${gamesFolder()} should hold ${wanted ?? '<pid>'}.json, with the fields protocol, pid, port, token and game, for a live process that listens on that port.`,
  )
}

function whySkip(
  { needs }: Point,
  capabilities: string[] | undefined,
  earlier: PointResult[],
): string | undefined {
  // Each later point would only wait out its own time limit.
  if (earlier.some(({ id, status }) => id === 'hello' && status === 'fail'))
    return 'It needs a working hello.'
  return needs && !capabilities?.includes(needs) ? `The game does not offer "${needs}".` : undefined
}

async function run(point: Point, bridge: BridgeUnderTest): Promise<Pick<PointResult, 'status' | 'detail'>> {
  try {
    const outcome = await point.test(bridge)
    return outcome ? { status: 'skip', detail: outcome.skipped } : { status: 'pass' }
  } catch (error) {
    return { status: 'fail', detail: messageOf(error) }
  }
}
