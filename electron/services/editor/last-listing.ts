// The library as the editor last saw it. The next start shows that at once, and then reads the cards.

import { join } from 'node:path'
import type { PresetSummary } from '#shared/preset/stored'
import { readSealed, writeSealed } from '../files/sealed'
import { toolVersion } from '../install'
import { userFolder } from '../user-folder'

const listingFile = (): string => join(userFolder(), 'last-listing')
const sealFor = (root: string): string => JSON.stringify([toolVersion(), root])

/** As JSON text. Absent unless the project at `root` was the last one listed. */
export function readLastListing(root: string): string | undefined {
  return readSealed(listingFile(), sealFor(root))?.toString()
}

export function keepLastListing(root: string, presets: PresetSummary[]): void {
  writeSealed(listingFile(), sealFor(root), Buffer.from(JSON.stringify(presets)))
}
