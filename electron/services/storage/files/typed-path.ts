import { homedir } from 'node:os'
import { resolve } from 'node:path'

/** Reads a leading `~` as the home folder. No text field does that, nor `--out=~/x`, nor a Windows shell. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, () => homedir())
}

/** A path that a person typed, made absolute. */
export function resolveTyped(base: string, path: string): string {
  return resolve(base, expandHome(path))
}
