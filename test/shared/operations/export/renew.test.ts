import { renew } from '#shared/operations/export/renew'
import { strip } from '#shared/strip/strip'
import { gameWith } from '#test/support/game-model'
import { randomInt } from 'node:crypto'
import { describe, expect, it } from 'vitest'

const now = new Date('2026-08-06T14:05:09.250Z')

function stripAndRenew(save: unknown, rules: object[], schema = {}) {
  const game = gameWith({ strip: rules.map((rule, at) => ({ id: `r${at}`, ...rule })) }, schema)
  const { payload } = strip(JSON.stringify(save), game)
  return renew(payload, { now, randomBelow: (limit) => randomInt(limit) }).text
}

describe('renew', () => {
  it.each([
    ['unreal-time', '0001.01.01-00.00.00', '"2026.08.06-14.05.09"'],
    ['iso-time', '1970-01-01T00:00:00Z', '"2026-08-06T14:05:09Z"'],
    ['iso-time', '1970-01-01 00:00:00.0000000+00:00', '"2026-08-06 14:05:09.2500000+00:00"'],
    ['iso-time', '1970-01-01', '"2026-08-06"'],
    ['unix-seconds', 0, '1786025109'],
    ['unix-milliseconds', '0', '"1786025109250"'],
    ['unix-nanoseconds', 0, '1786025109250000000'],
    ['dotnet-ticks', 0, '639216219092500000'],
    ['windows-filetime', 0, '134304987092500000'],
  ])('writes %s in the layout of %j', (fresh, value, expected) => {
    expect(stripAndRenew({ at: 1 }, [{ paths: ['/at'], mode: 'reset', value, fresh }])).toBe(
      `{"at":${expected}}`,
    )
  })

  it('renews each pseudonym everywhere, and keeps distinct ids distinct', () => {
    const [ann, bob, profile] = [
      '7c9e6679-7425-40de-944b-e07fc1f90ae7',
      '1b4e28ba-2fa1-11d2-883f-b9a761bde3fb',
      '5f1d7f3e9b1e8a3c4d2e6f70',
    ]
    const save = {
      players: { [ann]: { friend: bob }, [bob]: { state: JSON.stringify({ of: ann.replaceAll('-', '') }) } },
      profile,
      alias: `pmc${profile}`,
      steam: '76561198012345678',
      rotation: [0, 0, 0, 1],
    }
    const rules = [
      { paths: ['/players/*'], keys: true, mode: 'pseudonym' },
      { paths: ['/profile', '/steam'], mode: 'pseudonym' },
    ]
    const text = stripAndRenew(save, rules)
    const renewed = JSON.parse(text)
    const [first, second] = Object.keys(renewed.players) as [string, string]
    expect(text).not.toMatch(new RegExp(`${ann}|${bob}|${profile}|0{10}`))
    expect(renewed).toEqual({
      players: {
        [first]: { friend: second },
        [second]: { state: JSON.stringify({ of: first.replaceAll('-', '').toUpperCase() }) },
      },
      profile: expect.stringMatching(/^[\da-f]{24}$/),
      alias: `pmc${renewed.profile}`,
      steam: expect.stringMatching(/^7656119\d{10}$/),
      rotation: [0, 0, 0, 1],
    })
  })

  it('puts a removed field back where the rule can make it up and the schema names it', () => {
    const rules = [
      { paths: ['/savedat', '/oldName'], mode: 'remove', fresh: 'unix-seconds' },
      { paths: ['/token'], mode: 'remove' },
    ]
    const schema = { properties: { savedAt: {}, token: {} } }
    expect(stripAndRenew({ hp: 1, savedAt: 5, token: 'x' }, rules, schema)).toBe(
      '{"hp":1,"savedAt":1786025109}',
    )
  })
})
