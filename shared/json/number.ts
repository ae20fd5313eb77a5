import { nonFiniteValue } from './non-finite'

/** Whether a parsed number may have lost digits, so that only its token can identify it. */
export function isInexact(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
}

/** Engines write the 32-bit float 13.1 as 13.100000381469727. Gives what was meant, for reading only. */
export function withoutFloatNoise(token: string): string {
  const value = Number(token)
  if (!/\.\d{7}/.test(token) || Math.fround(value) !== value) return token
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits))
    if (Math.fround(short) === value) return String(short)
  }
}

/** One spelling per value: `1.0` and `1e0` give `1`, and a 64-bit integer keeps every digit. */
export function canonicalNumber(token: string): string {
  const value = Number(token)
  if (Number.isFinite(value) && !isInexact(value)) return String(value)
  const digits = /^(-?\d+)(\.0*)?$/.exec(token)?.[1]
  return (
    digits ?? (Number.isFinite(value) ? BigInt(value).toString() : String(nonFiniteValue(token) ?? token))
  )
}
