/** Whether a parsed number may have lost digits, so that only its token can identify it. */
export function isInexact(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
}

/** One spelling per value: `1.0` and `1e0` give `1`, and a 64-bit integer keeps every digit. */
export function canonicalNumber(token: string): string {
  const value = Number(token)
  if (!isInexact(value)) return String(value)
  const digits = /^(-?\d+)(\.0*)?$/.exec(token)?.[1]
  return digits ?? (Number.isFinite(value) ? BigInt(value).toString() : token)
}
