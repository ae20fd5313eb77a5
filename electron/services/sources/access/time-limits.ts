/** A play may include loading a level. */
const LIMIT_SECONDS = { status: 4, capture: 8, play: 15, describe: 15, backend: 10, converter: 20 }
const LONGEST_LIMIT_SECONDS = 86_400

export type TimedCall = keyof typeof LIMIT_SECONDS

export function timeLimitMs(call: TimedCall): number {
  const chosen = Math.min(Number(process.env.PRESET_STUDIO_TIMEOUT), LONGEST_LIMIT_SECONDS)
  return Math.ceil((chosen > 0 ? chosen : LIMIT_SECONDS[call]) * 1000)
}

/** Continues "The game ...". */
export function describeTimeout(limitMs: number): string {
  return `did not answer within ${limitMs / 1000} s (PRESET_STUDIO_TIMEOUT sets another limit, in seconds)`
}
