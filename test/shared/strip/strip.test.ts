import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { identityProblems } from '#shared/check/identity-problems'
import { JsonDocument } from '#shared/json/document'
import { strip } from '#shared/strip/strip'
import { Selection } from '#shared/strip/selection'
import { mayBeUnstripped, mayNameUnstripped, unstrippedIn } from '#shared/strip/unstripped'
import { gameWith } from '#test/support/game-model'

const ID = 'A1B2C3D4E5F60718293A4B5C6D7E8F90'
const HYPHENATED = 'a1b2c3d4-e5f6-0718-293a-4b5c6d7e8f90'
const ZEROS = '0'.repeat(32)

const gameStripping = (...rules: object[]) =>
  gameWith({ strip: rules.map((rule, index) => ({ id: `rule-${index}`, ...rule })) })
const resetting = gameStripping({ paths: ['/accountId'], mode: 'reset' })
const stripped = (save: unknown, game = resetting, options = {}) =>
  JSON.parse(strip(JSON.stringify(save), game, options).payload.text)

describe('reset', () => {
  it('ignores key case, and leaves every other token alone', () => {
    const text = `{"AccountID": "${ID}", "seed": 9007199254740993, "f": 1.0, "s": "\\u0027"}`
    expect(strip(text, resetting).payload.text).toBe(text.replace(ID, ZEROS))
  })

  it('reaches both copies of a repeated key', () => {
    expect(strip('{"accountId":"bob","accountId":"eve"}', resetting).payload.text).toBe(
      '{"accountId":"","accountId":""}',
    )
  })

  it.each([
    [`owner {${HYPHENATED}}!`, 'owner {00000000-0000-0000-0000-000000000000}!'],
    ['A1B2C3D4-E5F60718-293A4B5C-6D7E8F90', '00000000-00000000-00000000-00000000'],
    [Buffer.from(ID, 'hex').toString('base64url'), 'A'.repeat(22)],
    [
      JSON.stringify({ inner: JSON.stringify({ by: ID.toLowerCase() }) }),
      JSON.stringify({ inner: JSON.stringify({ by: ZEROS }) }),
    ],
    [{ [ID]: 1 }, { [ZEROS]: 1 }],
    [
      { a: 0xa1b2c3d4 | 0, b: 0xe5f60718 | 0, c: 0x293a4b5c, d: 0x6d7e8f90 },
      { a: 0, b: 0, c: 0, d: 0 },
    ],
  ])('replaces the id elsewhere too, as %j', (elsewhere, expected) => {
    expect(stripped({ elsewhere, accountId: ID }).elsewhere).toEqual(expected)
  })

  const bytes = Buffer.from(ID, 'hex')
  const [A, B, C, D] = [0, 4, 8, 12].map((at) => bytes.readInt32BE(at))
  const dotNet = Buffer.from('d4c3b2a1f6e51807293a4b5c6d7e8f90', 'hex')
  it.each([
    [`"by (A=${A},B=${B},C=${C},D=${D}) x7"`, '"by (A=0,B=0,C=0,D=0) x7"'],
    [`"${A >>> 0}-${B >>> 0}-${C}-${D}"`, '"0-0-0-0"'],
    [
      `{"_type":"Guid","D":${D},"C":${C},"B":${B},"A":${A},"n":7}`,
      '{"_type":"Guid","D":0,"C":0,"B":0,"A":0,"n":7}',
    ],
    [`["${A}","${B}","${C}","${D}"]`, '["0","0","0","0"]'],
    [
      `{"least":${bytes.readBigInt64BE(8)},"hp":3,"most":${bytes.readBigInt64BE()}}`,
      '{"least":0,"hp":3,"most":0}',
    ],
    [`{"lo":"${dotNet.readBigUInt64LE()}","hi":"${dotNet.readBigUInt64LE(8)}"}`, '{"lo":"0","hi":"0"}'],
    [`{"${A}:${B}:${C}:${D}":1}`, '{"0:0:0:0":1}'],
    ['"d4c3b2a1-f6e5-1807-293a-4b5c6d7e8f90"', '"00000000-0000-0000-0000-000000000000"'],
    [`"?u=${encodeURIComponent(bytes.toString('base64'))}"`, `"?u=${'A'.repeat(22)}%3D%3D"`],
    [`[${A},${B},${C},5]`, `[${A},${B},${C},5]`],
  ])('leaves of %s just %s', (elsewhere, expected) => {
    const save = (id: string, other: string) => `{"accountId":"${id}","other":${other}}`
    expect(strip(save(ID, elsewhere), resetting).payload.text).toBe(save(ZEROS, expected))
  })

  it.each([{ A, B, C, D }, `(A=${A},B=${B},C=${C},D=${D})`])(
    'finds the hex of an id that is kept as %j',
    (id) => {
      expect(stripped({ accountId: id, other: ID }).other).toBe(ZEROS)
    },
  )

  it('reaches into a string of JSON that holds NaN, and keeps that as written', () => {
    const game = gameStripping({ paths: ['/state/user'], mode: 'reset' })
    const state = (user: string) =>
      `{"user":"${user}","x":NaN,"note":"NaN \\" inf","y":[-Infinity,-nan(ind)]}`
    expect(stripped({ state: state('kim') }, game).state).toBe(state(''))
  })

  it('sees through escapes', () => {
    expect(
      strip(`{"accountId":"${ID}","x":"\\u0027\\u0041${ID.slice(1)}"}`, resetting).payload.text,
    ).toContain(`"x":"\\u0027${ZEROS}"`)
  })

  it.each([1, 512, 'Mage', 'A1', 1_000_000])('does not search for %j, which could be anything', (id) => {
    expect(stripped({ accountId: id, other: id }).other).toBe(id)
  })

  it('keeps two keys apart that would both become zeros', () => {
    const game = gameStripping({ paths: ['/ids/*'], mode: 'reset' })
    expect(
      Object.values(
        stripped({ ids: [ID, ID.replace('A1', 'FF')], gold: { [ID]: 1, [ID.replace('A1', 'FF')]: 2 } }, game)
          .gold,
      ),
    ).toEqual([1, 2])
  })

  it('reports every place, and never a value', () => {
    const { report } = strip(JSON.stringify({ accountId: ID, byOwner: { [ID]: { note: ID } } }), resetting)
    expect(report.map(({ path, action }) => `${action} ${path}`)).toEqual([
      'reset /accountId',
      `replace /byOwner/${ZEROS}`,
      `replace /byOwner/${ZEROS}/note`,
    ])
    expect(JSON.stringify(report)).not.toContain(ID)
  })
})

it('removes a field, and what it held wherever else that is', () => {
  const game = gameStripping({ paths: ['/**/login'], mode: 'remove' })
  expect(
    stripped({ a: { login: { mail: 'kim@example.com' }, keep: 1 }, motd: 'hi kim@example.com' }, game),
  ).toEqual({ a: { keep: 1 }, motd: 'hi ' })
})

it('applies an optional rule only on request, and refuses an unknown one', () => {
  const game = gameStripping({ paths: ['/name'], mode: 'reset', optional: true })
  expect([[], ['RULE-0']].map((optional) => stripped({ name: 'Kim' }, game, { optional }).name)).toEqual([
    'Kim',
    '',
  ])
  expect(() => stripped({}, game, { optional: ['nope'] })).toThrow('Its optional rules: rule-0')
})

describe('pseudonyms', () => {
  const game = gameStripping(
    { paths: ['/players/*/uid', '/owner'], mode: 'pseudonym' },
    { paths: ['/bank/*'], keys: true, mode: 'pseudonym' },
  )
  const [ann, bob, cy] = ['76561198000000011', '76561198000000022', '76561198000000033']

  it('keep the shape of ids and the links between records', () => {
    const text = `{"players":[{"uid":"${ann}"},{"uid":"${HYPHENATED}"}],"bank":{"${ID}":5},"owner":${ann},"log":"paid ${ann}"}`
    expect(strip(text, game).payload.text).toBe(
      '{"players":[{"uid":"19900000000000001"},{"uid":"00000000-0000-0000-0000-000000000002"}],' +
        '"bank":{"00000000000000000000000000000002":5},"owner":19900000000000001,"log":"paid 19900000000000001"}',
    )
  })

  it('keep their numbers in a recapture that is reordered and has a newcomer', () => {
    const first = stripped(
      {
        players: [
          { uid: ann, job: 'medic' },
          { uid: bob, job: 'pilot' },
        ],
      },
      game,
    )
    const players = [
      { uid: cy, job: 'cook' },
      { uid: bob, job: 'pilot' },
      { uid: ann, job: 'medic' },
    ]
    const second = stripped({ players }, game, { previous: JsonDocument.parse(JSON.stringify(first)) })
    expect(second.players).toEqual([
      { uid: '19900000000000003', job: 'cook' },
      first.players[1],
      first.players[0],
    ])
  })
})

it('is idempotent, leaves no id and passes the identity check, for any ids in any places', () => {
  const id = fc.oneof(
    fc.uuid({ version: 4 }),
    fc.bigInt(76561197960265728n, 76561199999999999n).map(String),
    fc.stringMatching(/^[1-9a-f][\da-f]{22}1$/),
  )
  const mode = fc.constantFrom('reset', 'remove', 'pseudonym')
  fc.assert(
    fc.property(
      fc.uniqueArray(id, { minLength: 1, maxLength: 4 }),
      mode,
      fc.string(),
      (ids, chosen, noise) => {
        const game = gameStripping({ paths: ['/users/*/id'], mode: chosen })
        const hidden = ids.map((each) => ({
          [each]: JSON.stringify({ text: `${noise} ${each.toUpperCase()} ${each.replaceAll('-', '')}` }),
        }))
        const once = strip(JSON.stringify({ hidden, users: ids.map((each) => ({ id: each })) }), game)
        for (const each of ids)
          expect(once.payload.text.toLowerCase().replaceAll('-', '')).not.toContain(each.replaceAll('-', ''))
        expect(identityProblems(once.payload)).toEqual([])
        expect(strip(once.payload.text, game)).toMatchObject({
          report: [],
          payload: { text: once.payload.text },
        })
      },
    ),
  )
})

it('never takes a short cut past a value that is left to strip', () => {
  const { save } = fc.letrec((tie) => ({
    save: fc.dictionary(fc.constantFrom('id', 'ID', 'a', '0'), tie('value'), { maxKeys: 3 }),
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('', '000', 0, null, false, true, 7, 'kim', '"kim', '\nkim'),
      tie('save'),
      fc.array(tie('value'), { maxLength: 2 }),
      tie('save').map((inner) => JSON.stringify(inner)),
    ),
  }))
  const path = fc.constantFrom('/id', '/a/id', '/*/id', '/**/id', '/a/0', '/a/*')
  fc.assert(
    fc.property(
      save,
      path,
      fc.constantFrom('reset', 'remove', 'pseudonym'),
      fc.boolean(),
      (value, at, mode, keys) => {
        const rule = { id: 'rule', paths: [at], mode, keys }
        const { root, text } = JsonDocument.parse(JSON.stringify(value))
        if (unstrippedIn(root, Selection.of([rule])).length === 0) return
        expect([mayBeUnstripped(root.value, rule), mayNameUnstripped(text, [rule])]).toEqual([true, true])
      },
    ),
    { numRuns: 1000 },
  )
})
