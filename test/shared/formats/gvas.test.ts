import { decodeSave, encodeSave } from '#services/sources/saves/save-file'
import { NODE_ZLIB } from '#services/sources/saves/wrappers'
import { StudioError } from '#shared/base/errors'
import { gvasSchema, writeGvas } from '#shared/formats/gvas/gvas'
import { unpack } from '#shared/formats/gvas/packing'
import { parseStoredForm, storedFormText } from '#shared/formats/saves/stored-form'
import { JsonNode } from '#shared/json/node'
import { counted, Engine, f32, f64, fields, heroSave, i32, i64, join, str, u8 } from '#test/support/gvas'
import { hasRealSaves, REAL_SAVES } from '#test/support/project'
import { Ajv } from 'ajv'
import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { deflateSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'

const ENGINES = (['4.18', '4.27', '5.3', '5.4', '5.6'] as const).map((version) => new Engine(version))
const [ue418, ue4, , ue5] = ENGINES as [Engine, Engine, Engine, Engine]
const unpacked = (file: Uint8Array) => Buffer.from(unpack(file, NODE_ZLIB).bytes)

/** Also proves that the stored form writes the same bytes back. */
function read(file: Buffer) {
  const { text, form } = decodeSave(file)
  const stored = parseStoredForm(storedFormText(form))
  expect(unpacked(encodeSave(text, stored)).equals(unpacked(file))).toBe(true)
  return { text, form: stored, gvas: stored.gvas!, value: JSON.parse(text) }
}

function faultsOf(file: Buffer, json: string) {
  const { bytes, faults } = writeGvas(JsonNode.of(json), read(file).gvas)
  expect(bytes).toBeUndefined()
  return faults.map(({ path, message }) => `${path.join('/')} ${message}`)
}

describe.each(ENGINES)('Unreal $version', (ue) => {
  it('reads scalars as plain, exact values', () => {
    const { text } = read(
      ue.save(
        ue.property('Byte', 'Byte', u8(129)),
        ue.property('Small', 'Int8', u8(133)),
        ue.property('Big', 'UInt64', i64(2n ** 64n - 2n)),
        ue.property('Tenth', 'Float', f32(0.1)),
        ue.property('Zero', 'Double', f64(-0)),
        ue.property('Endless', 'Float', f32(Infinity)),
        ue.bool('Yes', true),
        ue.string('Wide', 'Zoë "🙂"'),
        ue.property('Mood', ['Enum', 'EMood'], str('EMood::Calm')),
        ue.struct('Id', 'Guid', i32(1), i32(2), i32(3), i32(0xabcdef01)),
        ue.struct('When', 'DateTime', i64(637864237380020001n)),
      ),
    )
    expect(text).toBe(
      '{"Byte":129,"Small":-123,"Big":18446744073709551614,"Tenth":0.1,"Zero":-0.0,"Endless":"Infinity","Yes":true,' +
        '"Wide":"Zoë \\"🙂\\"","Mood":"EMood::Calm","Id":"000000010000000200000003ABCDEF01","When":"2022-04-24T19:02:18.0020001Z"}',
    )
  })

  it('reads structs and containers, whether or not the tag names their types, and its schema accepts them', () => {
    const { value, gvas } = read(
      ue.save(
        ue.struct('At', 'Vector', ue.reals(1.5, 2, 3)),
        ue.struct('Tags', 'GameplayTagContainer', counted([str('Quest.Ferry')])),
        ue.property('Mesh', 'SoftObject', ue.softPath('/Game/Map', 'Map', 'Level.Door')),
        ue.property('Seen', ['Set', 'Name'], i32(0), counted([str('a'), str('b')])),
        ue.property('Moods', ['Array', ['Byte', 'EMood']], counted([str('Calm')])),
        ue.map('ByNumber', 'Int', 'Bool', [
          [i32(9), u8(1)],
          [i32(-2), u8(0)],
        ]),
        ue.map(
          'ById',
          ['Struct', 'Guid'],
          ['Struct', 'Item'],
          [[Buffer.alloc(16, 0x11), fields(ue.int('Count', 2))]],
        ),
        ue.map('ByPlace', ['Struct', 'Vector'], 'Str', [[ue.reals(1, 2, 3), str('camp')]]),
        ue.map('Nothing', ['Struct', 'Vector'], 'Int', []),
      ),
    )
    expect(value).toMatchObject({
      At: { X: 1.5, Y: 2, Z: 3 },
      Tags: ['Quest.Ferry'],
      Mesh: '/Game/Map.Map:Level.Door',
      Seen: ['a', 'b'],
      Moods: ['Calm'],
      ByNumber: { 9: true, '-2': false },
      ById: { ['1'.repeat(32)]: { Count: 2 } },
      ByPlace: [{ Key: { X: 1, Y: 2, Z: 3 }, Value: 'camp' }],
    })
    expect(new Ajv({ strict: false }).validate(gvasSchema(gvas), value)).toBe(true)
  })

  it("hides Blueprint's suffixes, opens an actor's bytes, and keeps a game's own struct as it is", () => {
    expect(read(heroSave({ ue, items: ['axe'] })).value).toMatchObject({
      Items: [{ ItemId: 'axe', Count: 1, Wear: { $bytes: btoa('axe-wear') } }],
      Pet: { Loyalty: 3 },
    })
  })

  it('writes any edit as the engine would have', () => {
    const { form } = read(heroSave({ ue }))
    const edits = fc.record({ gold: fc.integer(), items: fc.array(fc.string({ unit: 'binary' })) })
    fc.assert(
      fc.property(edits, (edit) => {
        const expected = heroSave({ ue, ...edit })
        expect(encodeSave(decodeSave(expected).text, form).equals(expected)).toBe(true)
      }),
      { seed: 19, numRuns: 20 },
    )
  })

  it('either refuses a damaged file with an offset, or writes it back the same', () => {
    const whole = heroSave({
      ue,
      more: [
        ue.map('Map', ['Struct', 'Guid'], 'Text', [
          [Buffer.alloc(16, 1), i32(0), u8(0), str('a'), str('b'), str('c')],
        ]),
      ],
    })
    const damage = fc.tuple(
      fc.integer({ min: 12, max: whole.length - 4 }),
      fc.constantFrom(0, 1, -1, 36, 255, 2 ** 31 - 1),
      fc.constantFrom(1, 4),
    )
    fc.assert(
      fc.property(fc.array(damage, { minLength: 1, maxLength: 3 }), (changes) => {
        const file = Buffer.from(whole)
        for (const [at, value, width] of changes) i32(value).copy(file, at, 0, width)
        try {
          decodeSave(file)
        } catch (error) {
          expect(error).toBeInstanceOf(StudioError)
          return void expect(String(error)).toMatch(/at byte \d+/)
        }
        read(file)
      }),
      { seed: 19, numRuns: 200 },
    )
    for (let length = 8; length < whole.length - 4; length += 7)
      expect(() => decodeSave(whole.subarray(0, length))).toThrow(/cut off or damaged at byte \d+/)
  })
})

describe('values', () => {
  it('keeps the bits of every float and double', () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 240, maxLength: 240 }), (bits) => {
        const bytes = Buffer.from(bits)
        read(
          ue5.save(
            ue5.property('F', ['Array', 'Float'], i32(60), bytes),
            ue5.property('D', ['Array', 'Double'], i32(30), bytes),
          ),
        )
      }),
      { seed: 19, numRuns: 50 },
    )
  })

  it('reads a typed text as a string, and others by how they were made', () => {
    const base = join(i32(8), u8(0), str('UI'), str('K1'), str('Level {0}'))
    const { value } = read(
      ue4.save(
        ue4.property('Typed', 'Text', i32(2), u8(255), i32(1), str('Rex')),
        ue4.property('Empty', 'Text', i32(0), u8(255), i32(0)),
        ue4.property('Made', 'Text', i32(1), u8(2), base, counted([[u8(0), i64(7)]])),
      ),
    )
    expect(value).toMatchObject({
      Typed: 'Rex',
      Empty: '',
      Made: {
        History: 'OrderedFormat',
        Format: { SourceString: 'Level {0}' },
        Arguments: [{ Type: 'Int', Value: 7 }],
      },
    })
    expect(read(ue418.save(ue418.property('Empty', 'Text', i32(0), u8(255)))).value).toEqual({ Empty: '' })
  })

  it('keeps strings that are longer than they need be, and a set that removes a default', () => {
    const { value, gvas } = read(
      ue4.save(
        ue4.property('Blank', 'Str', i32(1), u8(0)),
        ue4.property('Wide', 'Str', i32(-2), u8(65, 0, 0, 0)),
        ue4.property('Set', ['Set', 'Int'], counted([i32(4)]), counted([i32(5)])),
        ue4.property('Map', ['Map', 'Int', 'Int'], counted([i32(4)]), counted([[i32(5), i32(6)]])),
      ),
    )
    expect(value).toEqual({
      Blank: '',
      Wide: 'A',
      Set: { $removed: [4], Entries: [5] },
      Map: { $removed: [4], 5: 6 },
    })
    expect(new Ajv({ strict: false }).validate(gvasSchema(gvas), value)).toBe(true)
  })

  it('tells apart the types that actors give one name', () => {
    const actor = (health: Buffer, tail = Buffer.of()) =>
      fields(ue5.bytes('Data', join(ue5.object(health), tail)))
    const actors = [actor(ue5.int('Health', 1)), actor(ue5.property('Health', 'Float', f32(1)), u8(9))]
    expect(read(ue5.save(ue5.structs('Actors', 'Actor', actors))).value.Actors).toEqual([
      { Data: { 'Health (Int)': 1 } },
      { Data: { 'Health (Float)': 1, $tail: 'AAAAAAk=' } },
    ])
  })

  it('opens an instanced struct and a whole save in a byte array, and lists only short arrays of other bytes', () => {
    const quest = fields(ue5.int('Step', 2))
    const { value } = read(
      ue5.save(
        ue5.struct('Any', 'InstancedStruct', str('/Script/Game.Quest'), i32(quest.length), quest),
        ue5.bytes('Inner', heroSave()),
        ue5.bytes('Short', u8(1, 2)),
        ue5.bytes('Long', Buffer.alloc(99)),
      ),
    )
    expect(value).toMatchObject({
      Any: { Value: { Step: 2 } },
      Inner: { Gold: 112 },
      Short: [1, 2],
      Long: { $bytes: 'A'.repeat(132) },
    })
  })

  it('gives the schema the ranges of the types, and requires no field', () => {
    expect(gvasSchema(read(ue5.save(ue5.property('Level', 'Byte', u8(1)))).gvas)).toEqual({
      type: 'object',
      properties: { Level: { type: 'integer', minimum: 0, maximum: 255 } },
      patternProperties: expect.anything(),
      definitions: {},
    })
  })

  it('names each value that cannot be written, and writes nothing', () => {
    const more = [ue5.struct('At', 'Vector', ue5.reals(0, 0, 0)), ue5.struct('When', 'DateTime', i64(0))]
    const json =
      '{"Gold":2147483648,"Motto":null,"New":1,"At":{"X":1,"Y":2},"When":"2023-02-30","Items":[{"Wear":{"$bytes":"?"}},{"Wear":{}}]}'
    expect(faultsOf(heroSave({ more }), json)).toEqual([
      'Gold must be a whole number from -2147483648 to 2147483647',
      'Motto must be text',
      'New is in no save of this project, so its type is unknown',
      'At must have "Z"',
      'When must be a date such as 2024-05-17T09:30:00Z',
      'Items/0/Wear/$bytes is opaque data that is no longer base64',
      'Items/1/Wear must be opaque data from a save, or be left out',
    ])
    const empty = ue4.save(ue4.map('Map', 'Str', ['Struct', 'Vector'], []))
    expect(faultsOf(empty, '{"Map":{"a":{}}}')).toEqual([
      'Map/a is of a type that no save of this project shows',
    ])
  })
})

describe('around the properties', () => {
  const plain = heroSave()
  const chunk = (part: Buffer, codec?: number, size = part.length) => {
    const packed = deflateSync(part)
    const sizes = [i64(packed.length), i64(size)]
    return join(
      i32(0x9e2a83c1),
      i32(codec ? 0x22222222 : 0),
      i64(2 ** 17),
      codec ? u8(codec) : [],
      sizes,
      sizes,
      packed,
    )
  }
  const plz = (kind: string, data: Buffer, size = data.length) =>
    join(i32(plain.length), i32(size), Buffer.from(kind), data)

  it.each([
    ['chunks', join(chunk(plain.subarray(0, 99), 3), chunk(plain.subarray(99), 3))],
    ['older chunks with a length', chunk(join(i32(plain.length), plain))],
    ['PlZ0', plz('PlZ0', plain)],
    ['PlZ1', plz('PlZ1', deflateSync(plain))],
    ['PlZ2', plz('PlZ2', deflateSync(deflateSync(plain)), deflateSync(plain).length)],
  ])('unpacks and packs %s', (_, file) => {
    const { value, text, form } = read(file)
    expect(value.Gold).toBe(112)
    expect(encodeSave(text, form).subarray(0, 4)).toEqual(file.subarray(0, 4))
  })

  it('reads a save inside gzip, and refuses Oodle by name', () => {
    expect(decodeSave(gzipSync(plain)).form).toMatchObject({ wrappers: ['gzip'], gvas: {} })
    expect(() => decodeSave(chunk(plain, 2))).toThrow(/compressed with Oodle/)
  })

  it("keeps a game's own length right after an edit, and bytes that could be an id out of the form", () => {
    const framed = (motto: string) => {
      const body = ue5.object(ue5.string('Motto', motto))
      return join(Buffer.from('USER-123'), ue5.header(), i32(1), i32(body.length), body)
    }
    const { text, form, gvas } = read(framed('a'))
    expect(encodeSave(text.replace('"a"', '"longer"'), form)).toEqual(framed('longer'))
    expect([gvas.prefix, JSON.parse(text).$prefix]).toEqual([{}, btoa('USER-123')])
  })

  it('refuses counts, sizes and depths that lie', () => {
    const deep = Array.from({ length: 200 }).reduce<Buffer>(
      (inner) => ue5.struct('In', 'Node', fields(inner)),
      ue5.int('A', 1),
    )
    expect(() => decodeSave(ue5.save(ue5.property('A', ['Array', 'Int'], i32(2 ** 31 - 1))))).toThrow(
      /at byte \d+: 2147483647 elements/,
    )
    expect(() => decodeSave(ue5.save(ue5.property('A', 'Str', i32(2 ** 30))))).toThrow(/at byte \d+: in "A"/)
    expect(() => decodeSave(ue5.save(deep))).toThrow(/nested deeper/)
    expect(() => decodeSave(chunk(plain, 3, 2 ** 40))).toThrow(/larger than the limit/)
    expect(() => decodeSave(chunk(plain, 3, 50))).toThrow(/does not unpack to its 50 bytes/)
  })
})

it.skipIf(!hasRealSaves)(
  'writes back the saves of real games, whose schemas accept them',
  () => {
    const files = readdirSync(`${REAL_SAVES}/unreal`)
    expect(files).not.toEqual([])
    for (const file of files) {
      const { value, gvas } = read(readFileSync(`${REAL_SAVES}/unreal/${file}`))
      const ajv = new Ajv({ strict: false })
      expect(ajv.validate(gvasSchema(gvas), value) || ajv.errors, file).toBe(true)
    }
  },
  60_000,
)
