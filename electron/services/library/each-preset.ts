import { setImmediate } from 'node:timers/promises'

export type OnProgress = (done: number, total: number) => void

/** Works through presets one by one, and lets the host answer its window in between. */
export async function mapPresets<Result>(
  names: readonly string[],
  work: (name: string) => Result,
  onProgress?: OnProgress,
): Promise<Result[]> {
  const results: Result[] = []
  for (const name of names) {
    results.push(work(name))
    onProgress?.(results.length, names.length)
    await setImmediate()
  }
  return results
}
