import { test } from '@playwright/test'

export interface Row {
  work: string
  /** What `against` was measured on, or the budget that it stands for. */
  peer: string
  ours: number
  against: number
  unit: 'ms' | 'MB'
  /** The highest ratio of `ours` to `against` that meets the target. */
  atMost: number
}

/** Adds a row to the table that ends the run. A missed target is reported, not failed: speed depends on the machine. */
export function recordRow(row: Row) {
  test.info().annotations.push({ type: 'row', description: JSON.stringify(row) })
}

export function percentile(values: number[], share: number) {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!
}

export const median = (values: number[]) => percentile(values, 0.5)

/** The median of each measurement. They take turns, after one unrecorded round, so that drift in the machine hits all alike. */
export async function mediansOf<Name extends string>(
  rounds: number,
  measurements: Record<Name, () => number | Promise<number>>,
) {
  const entries = Object.entries(measurements) as [Name, () => number | Promise<number>][]
  const samples = entries.map((): number[] => [])
  for (let round = 0; round <= rounds; round++) {
    for (const [index, [, measure]] of entries.entries()) samples[index]!.push(await measure())
  }
  return Object.fromEntries(
    entries.map(([name], index) => [name, median(samples[index]!.slice(1))]),
  ) as Record<Name, number>
}
