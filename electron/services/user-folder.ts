import { homedir } from 'node:os'
import { join } from 'node:path'

/** Holds this user's settings, and what the editor remembers. */
export function userFolder(): string {
  return process.env.PRESET_STUDIO_HOME || join(homedir(), '.preset-studio')
}
