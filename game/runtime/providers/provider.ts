import type { Identity } from '../identity'

/** Where saves are kept. They stay text throughout, so that no JSON library can round a number. */
export interface PersistenceProvider {
  /** Nothing is saved to a read-only provider, automatically or otherwise. */
  readonly isReadOnly: boolean
  /** A path or an address, for messages. */
  locationOf(identity: Identity): string
  /** Resolves to nothing if there is no save, and rejects if there may be one that cannot be read. */
  load(identity: Identity): Promise<string | undefined>
  save(identity: Identity, save: string): Promise<void>
  has(identity: Identity): Promise<boolean>
  delete(identity: Identity): Promise<void>
}
