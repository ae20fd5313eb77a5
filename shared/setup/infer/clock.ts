import { NUMERIC_CLOCKS, type StripRule } from '../../formats/project/strip-rules'
import type { JsonScalar } from '../../json/value'
import type { Suspicion } from './proposal'
import type { Place } from './survey'
import { anyOf, wordsOf } from './words'

/** A number or date outside these years is taken for something else, such as the game's own calendar. */
const [FIRST_YEAR, LAST_YEAR] = [2005, 2045]
const LONGEST_DURATION = 1e15

/** Words for a moment. A duration is never called by one of them. */
const isMomentWord = anyOf(`date dates datetime timestamp timestamps stamp ts utc epoch unix when since
  created creation modified updated saved registered joined mtime ctime`)
/** Words for a moment or a duration. */
const isTimeWord = anyOf('time times tick ticks at on clock')
const isEventWord = anyOf(
  'played play login logout logon seen access accessed online save update visit active sync start started launch launched opened quit exit logoff',
)
const isDurationWord = anyOf(
  'play played playtime elapsed duration total spent remaining cooldown interval length',
)
const isNeverClock = anyOf('seed rng random id version build ingame world simulation sim release patch')
/** Amounts and bit patterns, which pass through the range of a clock by chance. */
const isAmountWord = anyOf(`experience exp xp gold money coins cash score damage amount count price cost
  hash crc checksum color colour flags mask identifier`)
const isDeadlineWord = anyOf(
  'expire expires expiry expiration until next end ends deadline lock unlock ready due',
)

const UNREAL_TIME = /^\d{4}\.\d\d\.\d\d-\d\d\.\d\d\.\d\d/
const ISO_TIME = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?( ?(Z|UTC|[+-]\d\d:?\d\d))?)?$/
const LOCAL_TIME =
  /^(\d\d?[./-]\d\d?[./-]\d{4}|\d{4}[./-]\d\d?[./-]\d\d?)([,\sT_-]+\d\d?[:.-]\d\d[\d:. -]*([AP]M)?)?$/i
const WORDED_TIME =
  /^(\w{3,9},? )?(\d\d? \w{3,9}|\w{3,9} \d\d?),? (\d{4},? \d\d?:\d\d|\d\d:\d\d:\d\d \w+ \d{4})/
const HEXADECIMAL = /^0x[\da-f]{8,16}$/i
/** What `DateTime.ToBinary` adds to the ticks of a UTC and of a local time. */
const DOTNET_KINDS = [2 ** 62, -(2 ** 63)]

export type Clock = Pick<StripRule, 'value' | 'fresh'> & {
  unit: string
  /** Written as a date, so that it can be nothing else. */
  speaksForItself?: boolean
  /** For a number: the moment that it would be. */
  moment?: Date
}

/** Whether a field holds wall-clock times. `values` are its non-blank ones; `isOfThings` if each of many things has one. */
export function suspectClock(
  words: readonly string[],
  values: readonly JsonScalar[],
  isOfThings: boolean,
): Suspicion | undefined {
  const clock = values[0] === undefined ? undefined : clockOf(values[0])
  if (!clock || words.some(isNeverClock) || !values.every((value) => clockOf(value))) return undefined
  const { unit, value, fresh, speaksForItself } = clock
  const rule = { mode: 'reset', search: false, value, fresh } as const
  const doubt = (but: string): Suspicion => ({
    ...rule,
    optional: true,
    reason: `Reads as a wall-clock time (${unit}), but ${but}.`,
  })
  const isMoment =
    words.some((word) => word === 'last' || word === 'first') || ['at', 'on'].includes(words.at(-1) ?? '')
  const isEvent = words.some(isEventWord)
  const namesTime = words.some((word) => isTimeWord(word) || isMomentWord(word))
  if (!speaksForItself && !namesTime && words.some(isAmountWord)) return undefined
  if (words.some(isDeadlineWord)) return { ...doubt('the game may wait for it'), fresh: undefined }
  if (words.includes('game') && !isEvent && !isMoment) return doubt("it may be the game's own time")
  const namesDeed = words.some(
    (word) =>
      ![isTimeWord, isMomentWord, isEventWord].some((is) => is(word)) && word !== 'last' && word !== 'first',
  )
  // As with the time at which each crop was planted.
  if (isOfThings && namesTime && namesDeed) return doubt('the game may count from it')
  // No duration comes near the count of ticks or nanoseconds that a recent date has.
  const isTooLong = values.every((each) => Math.abs(Number(each)) > LONGEST_DURATION)
  const isNamed = isMoment
    ? namesTime || isEvent
    : !words.some(isDurationWord) &&
      namesTime &&
      (words.some(isMomentWord) || isEvent || isTooLong || words.length === 1)
  return speaksForItself || isNamed
    ? { ...rule, reason: `A wall-clock time (${unit}), which says when somebody played.` }
    : doubt('it may be a duration or an amount')
}

/** The first of January 2000, a Saturday. */
const NEUTRAL_DATE_PARTS = new Map(
  Object.entries({ year: 2000, month: 1, day: 1, weekday: 6, hour: 0, minute: 0, second: 0 }),
)

/** Whether a field is part of a wall-clock time that is written as an object, as Godot and Lua write one. */
export function suspectDatePart({ name, parent, isElement }: Place): Suspicion | undefined {
  const value = NEUTRAL_DATE_PARTS.get(name.toLowerCase())
  if (value === undefined || !parent || isElement) return undefined
  const partOf = (wanted: string): Place | undefined =>
    [...parent.fields].find(([key]) => key.toLowerCase() === wanted)?.[1]
  const years = partOf('year')?.filled ?? []
  const words = wordsOf(parent.name)
  // A game's own calendar has years and days too, but rarely seconds, and it is not named after saving.
  const isNamed = words.some(
    (word) => isEventWord(word) || /^(saved|created|modified|updated|timestamp|datetime|real)$/.test(word),
  )
  const isDate =
    years.length > 0 &&
    years.every((year) => typeof year === 'number' && isRecent(year)) &&
    partOf('month') &&
    partOf('day')
  if (!isDate || !isNamed || words.some((word) => isNeverClock(word) || word === 'game')) return undefined
  const rule = {
    mode: 'reset',
    search: false,
    value,
    reason: 'Part of a wall-clock time, which says when somebody played.',
  } as const
  return partOf('second') || words.some((word) => word.startsWith('save'))
    ? rule
    : { ...rule, optional: true }
}

/** The way in which a value could be a recent wall-clock time. */
export function clockOf(value: JsonScalar): Clock | undefined {
  if (typeof value === 'number') return numericClock(value, 0)
  if (typeof value !== 'string' || value.length > 60) return undefined
  if (/^-?\d+(\.\d+)?$/.test(value)) return numericClock(Number(value), '0')
  if (HEXADECIMAL.test(value)) return numericClock(Number(value), `0x${'0'.repeat(value.length - 2)}`)
  if (value.startsWith('/Date(')) {
    const clock = numericClock(parseInt(value.slice('/Date('.length)), '/Date(0)/')
    return clock && { ...clock, unit: 'a .NET date', speaksForItself: true }
  }
  if (!isRecent(Number(/\d{4}/.exec(value)?.[0]))) return undefined
  if (UNREAL_TIME.test(value)) {
    return {
      unit: 'an Unreal date',
      value: '0001.01.01-00.00.00',
      fresh: 'unreal-time',
      speaksForItself: true,
    }
  }
  const speaksForItself = value.length > 'yyyy-mm-dd'.length
  if (ISO_TIME.test(value)) {
    const neutral = `1970-01-01${value.slice(10).replace(/\d/g, '0').replace('-', '+')}`
    return { unit: 'ISO 8601', value: neutral, fresh: 'iso-time', speaksForItself }
  }
  if (!LOCAL_TIME.test(value) && !WORDED_TIME.test(value)) return undefined
  return { unit: 'a written date', value: neutralWrittenDate(value), speaksForItself }
}

/** The first of January 2000, in the layout of `date`, so that the game can still parse it. */
function neutralWrittenDate(date: string): string {
  return date
    .replace(/\d+/g, (digits) => (digits.length === 4 ? '2000' : '01'))
    .replace(/\b(Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(\w*)/, (_all, _start, rest) =>
      rest ? 'January' : 'Jan',
    )
    .replace(/\b(Mon|Tue|Wed|Thu|Fri|Sun)(\w*)/, (_all, _start, rest) => (rest ? 'Saturday' : 'Sat'))
    .replace('PM', 'AM')
}

function numericClock(count: number, neutral: JsonScalar): Clock | undefined {
  const ticks = count - (DOTNET_KINDS.find((kind) => count > kind && count < kind + 2 ** 60) ?? 0)
  for (const { unit, fresh, perSecond, secondsBefore1970 } of NUMERIC_CLOCKS) {
    const seconds = (fresh === 'dotnet-ticks' ? ticks : count) / perSecond - secondsBefore1970
    const moment = new Date(seconds * 1000)
    if (isRecent(moment.getUTCFullYear())) return { unit, value: neutral, fresh, moment }
  }
  return undefined
}

export function isRecent(year: number): boolean {
  return year >= FIRST_YEAR && year <= LAST_YEAR
}
