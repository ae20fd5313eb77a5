// The engine's structs that are written as bare values and not as tagged properties.

import { Inexact } from './bytes'
import { list, record, type Codec } from './codec'
import type { Dialect } from './header'
import {
  bool,
  double,
  float,
  int32,
  int64,
  integer,
  name,
  readString,
  readUtf8,
  string,
  textual,
  uint8,
  writeString,
  writeUtf8,
} from './scalars'

const TICKS_PER_MS = 10_000n
const TICKS_PER_SECOND = 10_000_000n
const TICKS_AT_1970 = 621_355_968_000_000_000n
const TICKS_AT_10000 = 3_155_378_976_000_000_000n
/** ISO 8601, or Unreal's own 2024.05.17-09.30.00. */
const DATE =
  /^(\d{4})[-.](\d\d)[-.](\d\d)(?:[T -](\d\d)[:.](\d\d)[:.](\d\d)(?:\.(\d{1,7}))?(Z|[+-]\d\d:\d\d)?)?$/
const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).toUpperCase().padStart(2, '0'))

/** Four numbers of eight digits each, as Unreal prints it. A strip rule may leave it empty, which is zero. */
const guid = textual(
  (input) => {
    const start = input.skip(16)
    let text = ''
    for (let index = 0; index < 16; index++)
      text += HEX_BYTES[input.bytes[start + (index ^ 3)] as number] as string
    return text
  },
  (output, text) => {
    const digits = text.replace(/[-{}]/g, '') || '0'.repeat(32)
    if (!/^[\da-f]{32}$/i.test(digits)) return output.fault('must be a GUID of 32 hexadecimal digits')
    for (let at = 0; at < 32; at += 8) output.int32(parseInt(digits.slice(at, at + 8), 16))
  },
)

const dateTime = textual(
  (input) => {
    const ticks = input.int64()
    if (ticks < 0n || ticks >= TICKS_AT_10000) throw new Inexact('a date is out of range', input.at - 8)
    const fraction = ticks % TICKS_PER_SECOND
    const seconds = new Date(Number((ticks - fraction - TICKS_AT_1970) / TICKS_PER_MS)).toISOString()
    return `${seconds.slice(0, 19)}.${String(fraction).padStart(7, '0').replace(/0{4}$/, '')}Z`
  },
  (output, text) => {
    const ticks = text === '' ? 0n : ticksOf(text)
    if (ticks === undefined) output.fault('must be a date such as 2024-05-17T09:30:00Z')
    else output.int64(ticks)
  },
)

function ticksOf(text: string): bigint | undefined {
  const [, year, month, day, hour = '00', minute = '00', second = '00', fraction = '', zone = 'Z'] =
    DATE.exec(text) ?? []
  const date = `${year}-${month}-${day}`
  const ms = Date.parse(`${date}T${hour}:${minute}:${second}${zone}`)
  // Date.parse takes the 30th of February for a day in March.
  if (Number.isNaN(ms) || !new Date(date).toISOString().startsWith(date)) return undefined
  const ticks = BigInt(ms) * TICKS_PER_MS + TICKS_AT_1970 + BigInt(fraction.padEnd(7, '0'))
  return ticks >= 0n && ticks < TICKS_AT_10000 ? ticks : undefined
}

/** "/Game/Maps/Mine.Mine:PersistentLevel.Door", which the file has in two or three parts. */
export function softPath({ softPathPackages, utf8SubPaths }: Dialect): Codec {
  const partsOf = (text: string): string[] => {
    const [, asset = '', below = ''] = /^([^:]*):?(.*)$/s.exec(text) ?? []
    const [, packageName, assetName] = /^([^.]*)\.?(.*)$/s.exec(asset) ?? []
    return [...(softPathPackages ? [packageName, assetName] : [asset]).map((part) => part || 'None'), below]
  }
  return textual(
    (input) => {
      const start = input.at
      const names = softPathPackages ? [readString(input), readString(input)] : [readString(input)]
      const below = utf8SubPaths ? readUtf8(input) : readString(input)
      const text = names.filter((part) => part !== 'None').join('.') + (below && `:${below}`)
      const isUsual = names.every((part) => (softPathPackages ? /^[^.:]+$/ : /^[^:]+$/).test(part))
      if (!isUsual || (names[0] === 'None' && (names[1] ?? 'None') !== 'None'))
        throw new Inexact('a soft reference has unusual parts', start)
      return text
    },
    (output, text) => {
      const names = partsOf(text)
      const below = names.pop() ?? ''
      for (const part of names) writeString(output, part)
      if (utf8SubPaths) writeUtf8(output, below)
      else writeString(output, below)
    },
  )
}

function allOf(codec: Codec, keys: string): Codec {
  return record(Object.fromEntries(keys.split(' ').map((key) => [key, codec])))
}

/** The geometry of one precision, under the names that `nameOf` gives. */
function geometry(real: Codec, nameOf: (name: string, sized: string) => string): [string, Codec][] {
  const [vector2, vector, vector4] = [allOf(real, 'X Y'), allOf(real, 'X Y Z'), allOf(real, 'X Y Z W')]
  const box = (corner: Codec): Codec => record({ Min: corner, Max: corner, IsValid: bool(1) })
  return [
    [nameOf('Vector2D', 'Vector2'), vector2],
    [nameOf('Vector', 'Vector3'), vector],
    [nameOf('Vector4', 'Vector4'), vector4],
    [nameOf('Quat', 'Quat4'), vector4],
    [nameOf('Plane', 'Plane4'), vector4],
    [nameOf('Rotator', 'Rotator3'), allOf(real, 'Pitch Yaw Roll')],
    [nameOf('Box', 'Box3'), box(vector)],
    [nameOf('Box2D', 'Box2'), box(vector2)],
    [nameOf('Sphere', 'Sphere3'), record({ Center: vector, W: real })],
    [nameOf('Matrix', 'Matrix44'), allOf(vector4, 'XPlane YPlane ZPlane WPlane')],
  ]
}

function integerVectors(prefix: string, codec: Codec): [string, Codec][] {
  return Object.entries({ Point: 'X Y', Vector2: 'X Y', Vector: 'X Y Z', Vector4: 'X Y Z W' }).map(
    ([suffix, keys]) => [prefix + suffix, allOf(codec, keys)],
  )
}

export function nativeStructs(dialect: Dialect): Map<string, Codec> {
  const real = dialect.doubles ? double : float
  const uint32 = integer(4, false)
  return new Map([
    ...geometry(real, (plain) => plain),
    ...geometry(float, (_, sized) => `${sized}f`),
    ...geometry(double, (_, sized) => `${sized}d`),
    ...['', '10', '100', 'Normal'].map(
      (kind) => [`Vector_NetQuantize${kind}`, allOf(real, 'X Y Z')] as const,
    ),
    ...Object.entries({ Int: int32, Int32: int32, Int64: int64, Uint: uint32, Uint32: uint32 }).flatMap(
      ([prefix, codec]) => integerVectors(prefix, codec),
    ),
    ...Object.entries({
      Guid: guid,
      DateTime: dateTime,
      Timespan: int64,
      FrameNumber: int32,
      Color: allOf(uint8, 'B G R A'),
      LinearColor: allOf(float, 'R G B A'),
      DeprecateSlateVector2D: allOf(float, 'X Y'),
      GameplayTagContainer: list(name),
      SoftObjectPath: softPath(dialect),
      SoftClassPath: softPath(dialect),
      TopLevelAssetPath: allOf(name, 'PackageName AssetName'),
      UniqueNetIdRepl: record({ Size: int32, Type: name, UniqueNetId: string }),
    }).map(([key, codec]) => [key, { ...codec, isCertain: false }] as const),
  ])
}
