import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { readIfPresent, replaceFile } from '../files'
import type { Identity } from '../identity'
import type { PersistenceProvider } from './provider'

/** Keeps each character in `{CharacterId}.json`. */
export class LocalProvider implements PersistenceProvider {
  readonly isReadOnly: boolean = false

  constructor(private readonly folder: string) {}

  locationOf({ characterId }: Identity): string {
    if (!/^[\w-]+$/.test(characterId))
      throw new Error('A character id may hold letters, digits, "_" and "-".')
    return join(this.folder, `${characterId}.json`)
  }

  async load(identity: Identity): Promise<string | undefined> {
    const bytes = await readIfPresent(this.locationOf(identity))
    if (!bytes) return undefined
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8'
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  }

  async save(identity: Identity, save: string): Promise<void> {
    await replaceFile(this.locationOf(identity), save)
  }

  async has(identity: Identity): Promise<boolean> {
    return (await readIfPresent(this.locationOf(identity))) !== undefined
  }

  async delete(identity: Identity): Promise<void> {
    await rm(this.locationOf(identity), { force: true })
  }
}
