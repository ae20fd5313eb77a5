import { messageOf } from '#shared/base/errors'
import type { Identity } from '../identity'
import type { PersistenceProvider } from './provider'

const DEFAULT_TIMEOUT_MS = 10_000
const NOT_FOUND = 404
const CONFLICT = 409

export interface Backend {
  /** The address under which `accounts` and `characters/{CharacterId}` are found. */
  url: string
  /** Sent as a bearer token. */
  token?: string
  timeoutMs?: number
}

/** Keeps characters on a REST backend, and creates the account there before its first use. */
export class RemoteProvider implements PersistenceProvider {
  readonly isReadOnly: boolean = false
  private readonly existingAccounts = new Set<string>()

  constructor(private readonly backend: Backend) {}

  locationOf({ characterId }: Identity): string {
    return this.urlOf(`characters/${encodeURIComponent(characterId)}`)
  }

  async load(identity: Identity): Promise<string | undefined> {
    await this.ensureAccount(identity)
    return this.request('GET', this.locationOf(identity), { tolerate: NOT_FOUND })
  }

  async save(identity: Identity, save: string): Promise<void> {
    await this.ensureAccount(identity)
    await this.request('PUT', this.locationOf(identity), { body: save })
  }

  async has(identity: Identity): Promise<boolean> {
    return (await this.load(identity)) !== undefined
  }

  async delete(identity: Identity): Promise<void> {
    await this.request('DELETE', this.locationOf(identity), { tolerate: NOT_FOUND })
  }

  private urlOf(path: string): string {
    return `${this.backend.url.replace(/\/$/, '')}/${path}`
  }

  private async ensureAccount({ accountId }: Identity): Promise<void> {
    if (this.existingAccounts.has(accountId)) return
    const body = JSON.stringify({ accountId })
    await this.request('POST', this.urlOf('accounts'), { body, tolerate: CONFLICT })
    this.existingAccounts.add(accountId)
  }

  /** Sends a request and returns the reply's text, or `undefined` if the reply has the tolerated status. */
  private async request(
    method: string,
    url: string,
    { body, tolerate }: { body?: string; tolerate?: number },
  ): Promise<string | undefined> {
    const { token, timeoutMs = DEFAULT_TIMEOUT_MS } = this.backend
    const response = await fetch(url, {
      method,
      body,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      redirect: 'error',
      signal: AbortSignal.timeout(timeoutMs),
    }).catch((error: Error) => {
      throw new Error(`The backend at ${this.backend.url} did not answer: ${messageOf(error.cause ?? error)}`)
    })
    const text = await response.text()
    if (response.ok) return text
    if (response.status === tolerate) return undefined
    throw new Error(`The backend answered ${method} ${url} with status ${response.status}.`)
  }
}
