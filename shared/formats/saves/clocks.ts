/** The ways in which games write a moment as one number. */
export const NUMERIC_CLOCKS = [
  { fresh: 'unix-seconds', unit: 'Unix seconds', perSecond: 1, secondsBefore1970: 0 },
  { fresh: 'unix-milliseconds', unit: 'Unix milliseconds', perSecond: 1e3, secondsBefore1970: 0 },
  { fresh: 'unix-microseconds', unit: 'Unix microseconds', perSecond: 1e6, secondsBefore1970: 0 },
  { fresh: 'unix-nanoseconds', unit: 'Unix nanoseconds', perSecond: 1e9, secondsBefore1970: 0 },
  { fresh: 'dotnet-ticks', unit: '.NET or Unreal ticks', perSecond: 1e7, secondsBefore1970: 62_135_596_800 },
  { fresh: 'windows-filetime', unit: 'Windows file time', perSecond: 1e7, secondsBefore1970: 11_644_473_600 },
] as const
