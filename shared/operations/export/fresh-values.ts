import { NUMERIC_CLOCKS, type StripRule } from '../../formats/project/strip-rules'
import type { JsonValue } from '../../json/value'
import { counterOf, guidDigits, isDecimal } from '../../strip/id-shapes'

/** What makes one export differ from the next. */
export interface Freshness {
  now: Date
  /** An integer from 0 up to, but not including, `limit`. */
  randomBelow: (limit: number) => number
}

/** Every SteamID64 of a person starts with this, and games check it. */
const STEAM_ID = { start: '76561199', length: 17 }
const DOTNET_EPOCH = '/Date(0)/'
const ZERO_GUID = '0'.repeat(32)

/** The JSON of a fresh value, in the type and layout of the neutral value that it replaces. */
export function freshJson(
  kind: NonNullable<StripRule['fresh']>,
  neutral: JsonValue | undefined,
  freshness: Freshness,
): string {
  if (kind === 'id') {
    if (typeof neutral === 'number') return freshId('0'.repeat(9), freshness)
    return JSON.stringify(freshId(typeof neutral === 'string' && neutral ? neutral : ZERO_GUID, freshness))
  }
  const iso = freshness.now.toISOString()
  const clock = NUMERIC_CLOCKS.find(({ fresh }) => fresh === kind)
  if (clock) {
    const milliseconds = BigInt(freshness.now.getTime() + clock.secondsBefore1970 * 1000)
    const count = (milliseconds * BigInt(clock.perSecond)) / 1000n
    return typeof neutral === 'string' ? JSON.stringify(countLike(neutral, count)) : String(count)
  }
  if (kind === 'unreal-time') return JSON.stringify(iso.slice(0, 19).replace(/[-:]/g, '.').replace('T', '-'))
  // The digits of the moment go into the neutral date's own layout; its zone is UTC, whose digits are zeros.
  const layout = typeof neutral === 'string' && /^\d{4}-\d\d-\d\d/.test(neutral) ? neutral : iso
  const digits = [...iso.replace(/\D/g, '')]
  const [moment = '', zone = ''] = layout.split(/(?=[+-]\d\d:?\d\d$)(?<=:.*)/)
  return JSON.stringify(moment.replace(/\d/g, () => digits.shift() ?? '0') + zone)
}

function countLike(neutral: string, count: bigint): string {
  if (neutral === DOTNET_EPOCH) return `/Date(${count})/`
  return neutral.startsWith('0x')
    ? `0x${count.toString(16).padStart(neutral.length - 2, '0')}`
    : String(count)
}

/** What a rule's places get at export. Projects from 0.1.0 name nothing for a .NET date. */
export function freshKindOf({ fresh, value }: StripRule): StripRule['fresh'] {
  return fresh ?? (value === DOTNET_EPOCH ? 'unix-milliseconds' : undefined)
}

/** A random id in the shape of `like`, which is a stand-in or zeros. */
export function freshId(like: string, freshness: Freshness): string {
  const digitOf = (base: number): string => freshness.randomBelow(base).toString(base)
  const run = (length: number, base: number): string => Array.from({ length }, () => digitOf(base)).join('')
  let id: string
  if (guidDigits(like)) {
    // A version 4 UUID. Without hyphens it is Unreal's form, which is upper case.
    const digits = [
      ...`${run(12, 16)}4${run(3, 16)}${(8 + freshness.randomBelow(4)).toString(16)}${run(15, 16)}`,
    ]
    id = like.replace(/[\da-f]/gi, () => digits.shift() ?? '0')
    if (!like.includes('-')) id = id.toUpperCase()
  } else if (isDecimal(like) && like.length === STEAM_ID.length) {
    id = STEAM_ID.start + run(STEAM_ID.length - STEAM_ID.start.length, 10)
  } else if (isDecimal(like) && (like.length < STEAM_ID.length || !like.startsWith('0'))) {
    // A leading 1 keeps a ten-digit id within 32 bits.
    id = `1${run(Math.max(like.length, 8) - 1, 10)}`
  } else if (/^[{(]?[\d-]+[)}]?$/.test(like)) id = like.replace(/\d/g, () => digitOf(16))
  else id = like.replace(/^[^@]*/, run(16, 16))
  return counterOf(id) === undefined ? id : freshId(like, freshness)
}
