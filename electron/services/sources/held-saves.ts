// Between the steps of a dialog a save waits here, in memory, so that its identity never reaches the page.

import { randomUUID } from 'node:crypto'
import { StudioError } from '#shared/errors'
import type { ObtainedSave } from './read-save'

/** A page that is closed in mid-capture never releases its save. */
const MAX_HELD_SAVES = 4

const held = new Map<string, ObtainedSave>()

/** Returns the ticket that gets the save back. */
export function holdSave(save: ObtainedSave): string {
  const ticket = randomUUID()
  held.set(ticket, save)
  for (const oldest of [...held.keys()].slice(0, -MAX_HELD_SAVES)) held.delete(oldest)
  return ticket
}

export function heldSave(ticket: string): ObtainedSave {
  const save = held.get(ticket)
  if (!save) throw new StudioError('usage', 'This capture has expired. Capture the character again.')
  return save
}

export function releaseSave(ticket: string): void {
  held.delete(ticket)
}
