import { PayloadChecker } from '#shared/check/payload-checker'
import { settingsProblems } from '#shared/check/project-problems'
import { EMPTY_CATALOG } from '#shared/formats/project/catalog'
import { GameModel } from '#shared/formats/project/game-model'
import { inferProject } from '#shared/setup/infer/project'
import { strip } from '#shared/strip/strip'
import { describe, expect, it } from 'vitest'

const GUID = '7c9e6679-7425-40de-944b-e07fc1f90ae7'
const OTHER_GUID = '1b4e28ba-2fa1-11d2-883f-b9a761bde3fb'
const THIRD_GUID = 'c56a4180-65aa-42ec-a945-5fd21dec0538'
const STEAM_ID = '76561198012345678'

function infer(...samples: unknown[]) {
  const inferred = inferProject(
    'Test',
    samples.map((sample) => ({ text: JSON.stringify(sample), form: {} })),
  )
  const game = new GameModel({ ...inferred, catalog: EMPTY_CATALOG })
  expect(settingsProblems(game)).toEqual([])
  const check = (save: unknown) =>
    new PayloadChecker(game).check(strip(JSON.stringify(save), game).payload.text).problems
  return { ...inferred, game, check }
}

const verdictOn = (save: object) => {
  const rules = infer({ gold: 5, ...save }).settings.strip
  return rules.length === 0 ? 'kept' : rules.every((rule) => rule.optional) ? 'offered' : 'stripped'
}

describe('strip rules', () => {
  it('are named without a stray or doubled word', () => {
    const { strip } = infer({ PlayerUId: GUID, BagContainerId: { ID: OTHER_GUID } }).settings
    expect(strip.map(({ id }) => id)).toEqual(['player-uid', 'bag-container-id'])
  })

  it.each<object>([
    { accountId: 'A1' },
    { steam_id: Number(STEAM_ID) },
    { m_PlayerUID: GUID },
    { STEAMID64: STEAM_ID },
    { character_id: GUID },
    { playerId: 'p-4471' },
    { deviceId: 'f3a9c1d27b6e4a10' },
    { uuid: GUID },
    { user: { id: 4471 } },
    { profile: { guid: GUID } },
    { accountId: { $oid: '5f1d7f3e9b1e8a3c4d2e6f70' } },
    { friendIds: [GUID, OTHER_GUID] },
    { lobby: { host: STEAM_ID } },
    { players: { [GUID]: { hp: 1 } } },
    { scores: { [STEAM_ID]: 12 } },
    { userName: 'bob' },
    { '<PlayerName>k__BackingField': 'Bob' },
    { auth: { token: 'abc' } },
    { meta: { id: GUID } },
    { Gamertag: 'Bob' },
    { 'Player Name': 'Bob' },
    { playerName: { __type: 'string', value: 'Bob' } },
    { players: [{ nickname: 'Bob' }] },
    { contact: 'bob@example.com' },
    { email: '' },
    { authToken: 'abc' },
    { session: 'eyJhbGciOi.eyJzdWIi.SflKxw' },
    { lastIp: '192.0.2.7' },
    { screenshot: 'C:\\Users\\bob\\Pictures\\a.png' },
    { saved_at: 1_700_000_000 },
    { lastPlayTime: 1_700_000_000_000 },
    { createdUtc: '1700000000000000' },
    { timestamp: 1.7e18 },
    { SaveTicks: 6.38e17 },
    { lastLogin: 6.38e17 + 2 ** 62 },
    { fileTime: 1.33e17 },
    { written: '2024-03-01T10:20:30.123+01:00' },
    { stamp: '2026.08.06-14.05.09' },
    { saveDate: '3/14/2024 9:05:12 PM' },
    { date: 'Thu, 14 Mar 2024 21:05:12 GMT' },
    { state: JSON.stringify({ userId: GUID }) },
    { PlayFabId: 'A1B2C3D4E5F60718' },
    { myGameCenterID: 'G:12' },
    { data: JSON.stringify({ uid: GUID }) },
    { lastTick: 1_700_000_000_000 },
    { saved: { timestamp: '0x0000018bcfe56800' } },
    { datetime: { year: 2024, month: 3, day: 4, hour: 1, minute: 2, second: 3 } },
  ])('strips %j', (save) => expect(verdictOn(save)).toBe('stripped'))

  it.each<object>([
    { name: 'Bob' },
    { header: { name: 'Bob' } },
    { farmName: 'Hilltop' },
    { savedBy: 'Bob' },
    { characterId: 'knight' },
    { party: [{ nickname: 'Sparky' }] },
    { players: { Alice: { hp: 1 }, Bob: { hp: 2 } } },
    { boostExpiresAt: 1_700_000_000 },
    { playTimeMs: 1_700_000_000 },
    { totalTicks: 1_700_000_000 },
    { gameTime: 1_700_000_000 },
    { forge: { heatTime: 1_900_000_000.5 } },
    { crops: [{ plantedAt: 1_700_000_000 }] },
    { zuletzt: '1700000000000' },
    { kennung: GUID },
    { relay: '198.51.100.4' },
    { guests: [{ uuid: GUID, name: 'SlyMarten42' }] },
    { hero: { characterName: 'Actor1' }, doors: [{ characterName: 'Door2' }] },
    {
      prefs: [
        { k: 'mail', v: 'bob@example.com' },
        { k: 'theme', v: 'dark' },
      ],
    },
  ])('offers %j', (save) => expect(verdictOn(save)).toBe('offered'))

  it.each<object>([
    { seed: 1_700_000_000 },
    { timeSeed: 1_700_000_000 },
    { map_id: 1_700_000_000 },
    { experience: 1_700_000_000 },
    { calendar: { year: 2024, month: 3, day: 4 } },
    { lastTick: 86_400 },
    { playTime: '12:30:05' },
    { date: '1403-05-01T06:00:00' },
    { buildDate: '2024-03-01T10:20:30Z' },
    { tokens: 12, token: 'red', secretKey: 'Crypt_Key' },
    { first_aid: 300 },
    { gameVersion: '1.2.0.4', contentHash: GUID },
    { held: GUID, items: [{ id: GUID, name: 'Axe' }] },
    { playerId: 0, platformId: 2 },
    { playerClassId: GUID, worldId: OTHER_GUID },
    { items: [{ id: GUID, name: 'Axe', timestamp: 0 }] },
    { mainHand: { instanceId: GUID } },
    { party: [{ characterId: 'char_002_mira' }] },
    { chests: [{ id: GUID }], items: [{ ownerId: GUID }] },
    { weapon: { name: 'Axe' }, levelName: 'Crypt', icon: 'axe@2x.png' },
  ])('keeps %j', (save) => expect(verdictOn(save)).toBe('kept'))

  it.each([
    ['SAVE v3 by kim@example.com', 'SAVE v3 by anon@example.invalid'],
    ['#3;user=Kim;id=76561198012345678', '#3;user=anon;id=00000000000000000'],
    [`v3 ${GUID} 2024-03-01 10:20:30`, `v3 ${GUID.replace(/\w/g, '0')} 1970-01-01 00:00:00`],
    ['# version 12 build 1.4.20771', '# version 12 build 1.4.20771'],
  ])('keeps the header line %j as %j, and says so if that differs', (header, kept) => {
    const { settings, notes } = inferProject('Game', [{ text: '{"level":4}', form: { header } }])
    expect(settings.save.form.header).toBe(kept)
    expect(notes).toHaveLength(header === kept ? 0 : 1)
  })

  it('writes no identity into the project, not even as the name of a field', () => {
    const save = {
      userName: 'marlowe',
      stats: { marlowe: 1, slot_marlowe: 'x', total: [] },
      [STEAM_ID]: { hp: 1 },
    }
    const { settings, schema } = inferProject('Test', [
      { text: JSON.stringify(save), form: { header: '# v1 marlowe\n' } },
    ])
    expect(JSON.stringify([settings, schema])).not.toMatch(new RegExp(`marlowe|${STEAM_ID}`))
  })

  it('strips the keys of a file that is one map of accounts', () => {
    expect(infer({ [GUID]: { userName: 'ann' } }).settings.strip).toContainEqual(
      expect.objectContaining({ paths: ['/*'], keys: true }),
    )
  })

  const stripped = (save: object, optional: string[] = []) =>
    strip(JSON.stringify(save), infer(save).game, { optional }).payload.view

  it('leaves addresses that link records, and keeps the links if they are stripped after all', () => {
    const save = { at: '9.1.1.2', hosts: { '9.1.1.2': { ip: '9.1.1.2' }, '9.3.3.4': { ip: '9.3.3.4' } } }
    expect(stripped(save)).toEqual(save)
    const rules = infer(save).settings.strip
    expect(new Set(rules.map(({ question }) => question))).toEqual(new Set(['ip']))
    expect(
      stripped(
        save,
        rules.map(({ id }) => id),
      ),
    ).toEqual({
      at: 'anon-0001',
      hosts: { 'anon-0001': { ip: 'anon-0001' }, 'anon-0002': { ip: 'anon-0002' } },
    })
  })

  it('gives a name that links records one stand-in everywhere', () => {
    expect(stripped({ playerName: 'Ida', plots: [{ owner: 'Ida' }] })).toEqual({
      playerName: 'anon-0001',
      plots: [{ owner: 'anon-0001' }],
    })
  })

  it('asks once about the doubtful times of one record', () => {
    const { settings } = infer({ timers: { a: 1, mill: 1.7e9, well: 1.71e9, oven: 1.72e9, on: true } })
    expect(settings.strip.map(({ question }) => question)).toEqual(['mill', 'mill', 'mill'])
  })

  it('has one rule for the times in a map of namespaced ids', () => {
    const goals = (...names: string[]) =>
      Object.fromEntries(
        names.map((name) => [`mod:goal/${name}`, { steps: { [name]: '2023-02-03 04:05:06 +0000' } }]),
      )
    const { settings, game } = infer({ ...goals('fish', 'bake', 'swim'), format: 1 })
    expect(settings.strip).toMatchObject([{ paths: ['/*/steps/*'] }])
    expect(strip(JSON.stringify(goals('ride')), game).payload.text).not.toContain('2023')
  })
})

describe('references', () => {
  const referencesIn = (save: object) =>
    infer(save)
      .game.rulesOf('reference')
      .map(({ path, collection }) => `${path} ${collection}`)
  const numbered = (...ids: number[]) => ids.map((id) => ({ id, size: 1 }))

  it('does not take small numbers for the ids that they happen to match', () => {
    const jobs = numbered(1, 2, 7100231, 7100877, 7101502)
    expect(referencesIn({ jobs, folk: [{ mood: 1 }, { mood: 2 }], currentMapId: 2 })).toEqual([])
  })

  it('points at the collection that the field names, not at the largest that fits', () => {
    const save = { items: numbered(1, 2, 3, 4), pets: numbered(1, 2), activePetId: 2, selectedId: 1 }
    expect(referencesIn(save)).toEqual(['/activePetId pets'])
  })

  it("checks Json.NET's references wherever they stand", () => {
    const [axe, held] = [{ $id: '2', damage: 4 }, { $ref: '2' }]
    const save = { $id: '1', gear: [axe], held, owner: { $ref: '1' } }
    const { check } = infer(save)
    expect(check(save)).toEqual([])
    expect(check({ ...save, gear: [] })).toMatchObject([
      { code: 'dangling-reference', path: ['held', '$ref'] },
    ])
    expect(check({ $id: '1', held, gear: [axe] })).toMatchObject([
      { message: expect.stringContaining('later') },
    ])
    expect(check({ ...save, gear: [axe, axe] })).toMatchObject([{ code: 'duplicate-id' }])
  })

  it('takes a parent to be in the same list', () => {
    const rooms = [1, 2].map((id) => ({ id, parentId: id - 1 }))
    expect(referencesIn({ items: numbered(1, 2, 3, 4), rooms })).toEqual(['/rooms/*/parentId rooms'])
  })
})

describe('the schema', () => {
  it.each([
    ['GUIDs', { [GUID]: { hp: 1 } }, { [OTHER_GUID]: { hp: 2 } }],
    ['numbers', { 7: 2 }, { 9: 1 }],
    ['coordinates', { '3,-4': 'grass' }, { '0,0': 'rock' }],
    ['content names', { 'Iron Sword': 1, 'Oak Bow': 2 }, { Torch: 3 }],
    ['namespaced ids', { 'base:stone': 1, 'base:dirt': 2 }, { 'mod:ore': 3 }],
  ])('keeps a map keyed by %s a map', (_keys, sample, later) => {
    expect(infer({ world: sample }).check({ world: later })).toEqual([])
  })

  it('takes plain words under a plural name for entries, and stats for fields', () => {
    const { check } = infer({
      quests: { intro: { step: 1 } },
      resources: { wood: 1 },
      stats: { strength: 1 },
    })
    expect(
      check({ quests: { ferry: { step: 2 } }, resources: { iron: 2 }, stats: { strenght: 1 } }),
    ).toMatchObject([{ code: 'unknown-field', path: ['stats', 'strenght'] }])
  })

  it('lets samples widen each other, and still catches a wrong type', () => {
    const { check } = infer(
      { hp: 1, pet: null, bag: [] },
      { hp: 2, pet: { kind: 'cat' }, bag: [1], extra: true },
    )
    expect(check({ hp: 0.5, pet: null, bag: null })).toEqual([])
    expect(check({ hp: 'full', pet: { kind: 3 } }).map(({ code }) => code)).toEqual(['schema', 'schema'])
  })

  it('opens JSON inside a string', () => {
    const { settings, check } = infer({ state: '{"hp":1}' })
    expect(settings.save.embeddedJson).toEqual(['/state'])
    expect(check({ state: '{"hp":"full"}' })).toMatchObject([{ code: 'schema', path: ['state', 'hp'] }])
  })
})

describe('game rules', () => {
  const save = {
    saveVersion: 4,
    gold: 5,
    equipped: GUID,
    cards: [{ id: 'Strike' }, { id: 'Strike' }],
    items: [
      { uid: GUID, name: 'Bag', contents: [{ uid: THIRD_GUID, name: 'Box', contents: [] }] },
      { uid: OTHER_GUID, name: 'Axe', contents: [] },
    ],
  }

  it('proposes unique keys and references, as warnings', () => {
    const { check } = infer(save)
    expect(check(save)).toEqual([])
    expect(check({ ...save, items: [save.items[1], save.items[1]] })).toMatchObject([
      { code: 'duplicate-id', severity: 'warning' },
      { code: 'dangling-reference', severity: 'warning', path: ['equipped'] },
    ])
  })

  it('finds the save version', () => {
    const { settings } = infer(save)
    expect(settings.save.version).toEqual({ path: '/saveVersion', current: 4 })
  })
})
