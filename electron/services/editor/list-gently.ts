import type { PresetSummary } from '#shared/formats/preset/stored'
import { setImmediate } from 'node:timers/promises'
import { inMenuOrder, presetNames, readSummary } from '../library/read'
import type { Project } from '../project/project'
import { readConsistently } from '../storage/commit'

const CARDS_AT_A_TIME = 50

/** `listPresets` with pauses, since the thread that reads the cards also carries the window's input. */
export function listGently(project: Project): Promise<PresetSummary[]> {
  return readConsistently(project, async () => {
    const presets: PresetSummary[] = []
    for (const name of presetNames(project)) {
      if (presets.push(readSummary(project, name)) % CARDS_AT_A_TIME === 0) await setImmediate()
    }
    return inMenuOrder(presets)
  })
}
