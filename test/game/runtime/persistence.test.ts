import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import {
  GameSession,
  PersistenceComponent,
  waitForTravel,
  type PersistenceSettings,
} from '../../../game/runtime'

const identity = { accountId: 'A', characterId: 'C' }
const preset = { name: 'Knight', save: '{"gold":9}' }
const AUTO_SAVE_MS = 10_000

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function setUp(stored?: string, settings: Partial<PersistenceSettings> = {}, session?: GameSession) {
  const character = { gold: 0, startNode: undefined as string | undefined }
  const provider = {
    isReadOnly: false,
    locationOf: () => 'memory',
    load: vi.fn(async () => stored),
    save: vi.fn(async (_: unknown, save: string) => void (stored = save)),
    has: async () => stored !== undefined,
    delete: async () => {},
  }
  const persistence = new PersistenceComponent({
    identity,
    provider,
    session,
    settings: { saveFolder: '', identityFolder: '', autoSaveSeconds: AUTO_SAVE_MS / 1000, ...settings },
    character: {
      build: () => JSON.stringify({ gold: character.gold }),
      restore: async (save, startNode) => void Object.assign(character, JSON.parse(save), { startNode }),
    },
  })
  const begin = async () => {
    persistence.beginPlay()
    await vi.advanceTimersByTimeAsync(0)
  }
  return { persistence, provider, character, begin }
}

const lasting = (ms: number) => () => new Promise<undefined>((resolve) => setTimeout(resolve, ms))

describe('saving', () => {
  test('a tick that finds the component busy is skipped, not queued', async () => {
    const { provider, persistence, begin } = setUp()
    await begin()
    provider.save.mockImplementationOnce(lasting(2.5 * AUTO_SAVE_MS))
    await vi.advanceTimersByTimeAsync(AUTO_SAVE_MS)
    expect(await persistence.requestSave()).toMatchObject({ reason: 'busy' })
    expect(await persistence.requestLoad()).toMatchObject({ reason: 'busy' })
    await vi.advanceTimersByTimeAsync(2.9 * AUTO_SAVE_MS)
    expect(provider.save).toHaveBeenCalledTimes(1)
    await vi.advanceTimersByTimeAsync(0.1 * AUTO_SAVE_MS)
    expect(provider.save).toHaveBeenCalledTimes(2)
  })

  test('a load resets the auto-save clock', async () => {
    const { provider, persistence, begin } = setUp('{"gold":5}')
    await begin()
    await vi.advanceTimersByTimeAsync(AUTO_SAVE_MS - 1)
    await persistence.requestLoad()
    await vi.advanceTimersByTimeAsync(AUTO_SAVE_MS - 1)
    expect(provider.save).not.toHaveBeenCalled()
    await vi.advanceTimersByTimeAsync(1)
    expect(provider.save).toHaveBeenCalledExactlyOnceWith(identity, '{"gold":5}')
  })

  test('logout waits for a running save, and then saves the latest state', async () => {
    const { provider, persistence, character, begin } = setUp()
    await begin()
    provider.save.mockImplementationOnce(lasting(100))
    void persistence.requestSave()
    character.gold = 7
    const logout = persistence.logout()
    await vi.advanceTimersByTimeAsync(100)
    expect(await logout).toEqual({ ok: true })
    expect(provider.save).toHaveBeenLastCalledWith(identity, '{"gold":7}')
  })

  test('teardown does not save, and ends auto-save', async () => {
    const { provider, persistence, begin } = setUp()
    await begin()
    persistence.endPlay()
    await vi.advanceTimersByTimeAsync(3 * AUTO_SAVE_MS)
    expect(provider.save).not.toHaveBeenCalled()
  })

  test('a client neither loads nor saves, and travels at once', async () => {
    const { provider, persistence, begin } = setUp('{"gold":5}', { netMode: 'client' })
    await begin()
    await waitForTravel(persistence)
    await vi.advanceTimersByTimeAsync(AUTO_SAVE_MS)
    expect(await persistence.requestSave()).toMatchObject({ reason: 'not-authority' })
    expect(await persistence.requestLoad()).toMatchObject({ reason: 'not-authority' })
    expect([provider.load.mock.calls, provider.save.mock.calls]).toEqual([[], []])
  })
})

describe('a stored save is safe', () => {
  test.each([true, false])('when it is unreadable, with loadOnStart %s', async (loadOnStart) => {
    const { provider, persistence, begin } = setUp('{"gold":', { loadOnStart })
    await begin()
    await vi.advanceTimersByTimeAsync(AUTO_SAVE_MS)
    expect(await persistence.logout()).toMatchObject({ reason: 'protected' })
    expect(provider.save).not.toHaveBeenCalled()
  })

  test('after an outage, until a load succeeds', async () => {
    const { provider, persistence, begin } = setUp('{"gold":5}')
    provider.load.mockRejectedValueOnce(new Error('down'))
    await begin()
    expect(await persistence.requestSave()).toMatchObject({ reason: 'protected' })
    await persistence.requestLoad()
    expect(await persistence.requestSave()).toEqual({ ok: true })
  })

  test('before the first load has run', async () => {
    const { persistence } = setUp('{"gold":5}')
    persistence.beginPlay()
    expect(await persistence.requestSave()).toMatchObject({ reason: 'busy' })
  })
})

describe('a pending preset', () => {
  test('always loads, at the chosen node, on every level, and is never saved', async () => {
    const session = new GameSession()
    session.choosePreset(preset, 'Crypt')
    for (let level = 0; level < 2; level++) {
      const { provider, persistence, character, begin } = setUp('{"gold":5}', { loadOnStart: false }, session)
      await begin()
      expect(character).toEqual({ gold: 9, startNode: 'Crypt' })
      expect(vi.getTimerCount()).toBe(0)
      expect(await persistence.logout()).toEqual({ ok: true })
      expect(provider.save).not.toHaveBeenCalled()
    }
  })
})

describe('the travel gate', () => {
  test('waits for the first load', async () => {
    const { provider, persistence, character } = setUp()
    provider.load.mockImplementationOnce(() => lasting(500)().then(() => '{"gold":5}'))
    persistence.beginPlay()
    const goldAtTravel = waitForTravel(persistence).then(() => character.gold)
    await vi.advanceTimersByTimeAsync(501)
    expect(await goldAtTravel).toBe(5)
  })

  test.each([
    ['disabled', '{}', {}],
    ['no-provider', '{}', { mode: 'preset' }],
    ['no-save', undefined, {}],
    ['failed', 'not JSON', {}],
  ] as const)('opens when the load ends as %s', async (reason, stored, settings) => {
    const { persistence } = setUp(stored, settings)
    const onLoad = vi.fn()
    persistence.onLoadCompleted(onLoad)
    persistence.beginPlay()
    persistence.isDisabled = reason === 'disabled'
    await Promise.all([waitForTravel(persistence), vi.advanceTimersByTimeAsync(0)])
    expect(onLoad).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ ok: false, reason }))
    expect(persistence.hasCompletedInitialLoad).toBe(true)
  })
})
