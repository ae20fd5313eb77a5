import { createHash } from 'node:crypto'
import { homedir, hostname } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { readIfPresent, replaceFile } from './files'

export interface Identity {
  accountId: string
  characterId: string
}

const identitySchema = z.object({ accountId: z.string().min(1), characterId: z.string().min(1) })

/**
 * The identity of a local player who has not logged in. It is created and stored on first use.
 * Controller ids stay the same across levels and restarts, so split-screen players each keep their own.
 */
export async function localIdentity(folder: string, controllerId: number): Promise<Identity> {
  const file = join(folder, `Player${controllerId}.json`)
  const stored = await readIfPresent(file)
  if (stored) return parseIdentity(file, stored.toString())
  const identity = {
    accountId: deriveId('account', controllerId),
    characterId: deriveId('character', controllerId),
  }
  await replaceFile(file, `${JSON.stringify(identity, null, 2)}\n`)
  return identity
}

function parseIdentity(file: string, text: string): Identity {
  try {
    return identitySchema.parse(JSON.parse(text))
  } catch {
    // Making a new identity would hide the player's character behind an empty one.
    throw new Error(`${file} does not hold an account id and a character id. Repair or delete it.`)
  }
}

/** The machine and user are in the seed, or every first player would share one character on a backend. */
function deriveId(purpose: string, controllerId: number): string {
  const seed = JSON.stringify([purpose, controllerId, hostname(), homedir()])
  return createHash('sha256').update(seed).digest('hex').slice(0, 32).toUpperCase()
}
