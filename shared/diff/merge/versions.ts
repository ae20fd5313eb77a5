/** The three versions of a merge. Its result is `ours`, patched. */
export interface Versions<T> {
  base: T
  ours: T
  theirs: T
}

export type Side = 'ours' | 'theirs'

export const VERSIONS = ['base', 'ours', 'theirs'] as const

export function mapVersions<From, To>(
  { base, ours, theirs }: Versions<From>,
  convert: (value: From, version: keyof Versions<From>) => To,
): Versions<To> {
  return { base: convert(base, 'base'), ours: convert(ours, 'ours'), theirs: convert(theirs, 'theirs') }
}
