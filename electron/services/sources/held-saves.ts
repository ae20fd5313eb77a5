// Between the steps of a dialog a save waits here, in memory, so that its identity never reaches the page.

import { StudioError } from '#shared/base/errors'
import { randomUUID } from 'node:crypto'
import type { ObtainedSave } from './read-save'

/** A page that is closed in mid-capture never releases its save. */
const MAX_HELD_SAVES = 4

const held = new Map<string, ObtainedSave>()

/** Returns the id that gets the save back. */
export function holdSave(save: ObtainedSave): string {
  const saveId = randomUUID()
  held.set(saveId, save)
  for (const oldest of [...held.keys()].slice(0, -MAX_HELD_SAVES)) held.delete(oldest)
  return saveId
}

export function heldSave(saveId: string): ObtainedSave {
  const save = held.get(saveId)
  if (!save) throw new StudioError('usage', 'This capture has expired. Capture the character again.')
  return save
}

export function releaseSave(saveId: string): void {
  held.delete(saveId)
}
