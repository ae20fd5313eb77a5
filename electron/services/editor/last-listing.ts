// The library as the editor last saw it. The next start shows that at once, and then reads the cards.

import type { PresetSummary } from '#shared/formats/preset/stored'
import { join } from 'node:path'
import { readSealed, writeSealed } from '../storage/files/sealed'
import { toolVersion, userFolder } from '../storage/install'

const listingFile = (): string => join(userFolder(), 'last-listing')
const sealFor = (root: string): string => JSON.stringify([toolVersion(), root])

/** As JSON text. Absent unless the project at `root` was the last one listed. */
export function readLastListing(root: string): string | undefined {
  return readSealed(listingFile(), sealFor(root))?.toString()
}

export function keepLastListing(root: string, presets: PresetSummary[]): void {
  writeSealed(listingFile(), sealFor(root), Buffer.from(JSON.stringify(presets)))
}
