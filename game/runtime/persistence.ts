import { messageOf } from '#shared/base/errors'
import { localIdentity, type Identity } from './identity'
import { failure, type Outcome } from './outcome'
import type { PersistenceProvider } from './providers/provider'
import { createProvider, selectProvider, type ProviderChoice } from './providers/select'
import type { GameSession } from './session'
import type { PersistenceSettings } from './settings'

const DEFAULT_AUTO_SAVE_SECONDS = 60

/** The game's own conversion between live objects and the text of a save. */
export interface SavedCharacter {
  build(identity: Identity): string
  /** Replaces the whole character, so that loading twice equals loading once. Throws if it cannot. */
  restore(save: string, startNode?: string): void | Promise<void>
}

export interface PersistenceOptions {
  character: SavedCharacter
  settings: PersistenceSettings
  session?: GameSession
  /** Which local player this is. The default is 0. */
  controllerId?: number
  /** From a login. Without it, the local player's own identity is used. */
  identity?: Identity
  /** Storage of the game's own, in place of the local and remote providers. A preset still wins. */
  provider?: PersistenceProvider
}

type Listener = (outcome: Outcome) => void
type Operation = (provider: PersistenceProvider, identity: Identity) => Promise<Outcome>

/** Saves and loads one player's character, from `beginPlay` to `endPlay`. */
export class PersistenceComponent {
  /** Refuses every save and load. Set it before the next tick to prevent the first load too. */
  isDisabled = false
  readonly hasAuthority: boolean
  readonly provider: PersistenceProvider | undefined

  private readonly choice: ProviderChoice
  private readonly listeners = { save: new Set<Listener>(), load: new Set<Listener>() }
  private knownIdentity: Identity | undefined
  private initialLoad: 'none' | 'scheduled' | 'completed' = 'none'
  private storedSave: 'unseen' | 'replaceable' | 'unreadable' = 'unseen'
  private running: Promise<Outcome> | undefined
  private autoSaveTimer: ReturnType<typeof setInterval> | undefined
  private hasEnded = false

  constructor(private readonly options: PersistenceOptions) {
    const { settings, session, provider, identity } = options
    this.hasAuthority = settings.netMode !== 'client'
    this.knownIdentity = identity
    this.choice = selectProvider(settings, session)
    this.provider = (this.isUsingPreset ? undefined : provider) ?? createProvider(this.choice, settings)
  }

  /** The player's identity. Unless the options gave one, it is unset until the first save or load begins. */
  get identity(): Identity | undefined {
    return this.knownIdentity
  }

  get isUsingPreset(): boolean {
    return this.choice.kind === 'preset'
  }

  get isOperationInProgress(): boolean {
    return this.running !== undefined
  }

  get willAutoLoad(): boolean {
    return this.initialLoad !== 'none'
  }

  get hasCompletedInitialLoad(): boolean {
    return this.initialLoad === 'completed'
  }

  /** Returns a function that stops listening. */
  onSaveCompleted(listener: Listener): () => void {
    this.listeners.save.add(listener)
    return () => this.listeners.save.delete(listener)
  }

  /** Returns a function that stops listening. */
  onLoadCompleted(listener: Listener): () => void {
    this.listeners.load.add(listener)
    return () => this.listeners.load.delete(listener)
  }

  /** Starts auto-save, and schedules the first load for the next tick. */
  beginPlay(): void {
    if (!this.hasAuthority) return
    this.restartAutoSave()
    if (!this.isUsingPreset && this.options.settings.loadOnStart === false) return
    this.initialLoad = 'scheduled'
    // Busy from now on, so that no save can put a blank character over the one about to load.
    void this.run('load', async () => {
      await new Promise((resolve) => setTimeout(resolve))
      const outcome = await this.load()
      this.initialLoad = 'completed'
      return outcome
    })
  }

  requestSave(): Promise<Outcome> {
    return this.run('save', () => this.attempt((provider, identity) => this.saveTo(provider, identity)))
  }

  requestLoad(): Promise<Outcome> {
    return this.run('load', () => this.load())
  }

  /** The last save, made while the character is still whole. It waits for a running operation. */
  async logout(): Promise<Outcome> {
    while (this.running) await this.running
    return this.requestSave()
  }

  /** Never saves: by teardown, parts of the character may be gone. */
  endPlay(): void {
    this.hasEnded = true
    clearInterval(this.autoSaveTimer)
  }

  private restartAutoSave(): void {
    clearInterval(this.autoSaveTimer)
    const seconds = this.options.settings.autoSaveSeconds ?? DEFAULT_AUTO_SAVE_SECONDS
    if (this.hasEnded || seconds <= 0 || this.provider?.isReadOnly !== false) return
    this.autoSaveTimer = setInterval(() => void this.requestSave(), seconds * 1000)
  }

  private run(kind: 'save' | 'load', operation: () => Promise<Outcome>): Promise<Outcome> {
    if (this.running) return Promise.resolve(failure('busy', 'A save or load is already running.'))
    this.running = operation().then((outcome) => {
      this.running = undefined
      for (const listener of [...this.listeners[kind]]) listener(outcome)
      return outcome
    })
    return this.running
  }

  private async attempt(operation: Operation): Promise<Outcome> {
    if (this.isDisabled || this.hasEnded) return failure('disabled', 'Persistence is turned off.')
    if (!this.hasAuthority) return failure('not-authority', 'Only the server saves and loads.')
    if (!this.provider) {
      const missing = this.isUsingPreset ? 'default preset' : 'backend'
      return failure('no-provider', `This mode needs a ${missing}, and none is set.`)
    }
    const { settings, controllerId = 0 } = this.options
    try {
      this.knownIdentity ??= await localIdentity(settings.identityFolder, controllerId)
      return await operation(this.provider, this.knownIdentity)
    } catch (error) {
      return failure(this.knownIdentity ? 'failed' : 'no-identity', messageOf(error))
    }
  }

  private load(): Promise<Outcome> {
    return this.attempt(async (provider, identity) => {
      // Set first, so that any failure below, even a brief outage of the backend, protects the stored save.
      this.storedSave = 'unreadable'
      const save = await provider.load(identity)
      if (this.hasEnded) return failure('disabled', 'The player left before the save arrived.')
      if (save !== undefined) await this.options.character.restore(save, this.choice.startNode)
      this.storedSave = 'replaceable'
      if (save === undefined) return failure('no-save', 'This character has no save yet.')
      this.restartAutoSave()
      return { ok: true }
    })
  }

  private async saveTo(provider: PersistenceProvider, identity: Identity): Promise<Outcome> {
    if (provider.isReadOnly) return { ok: true }
    if (this.storedSave === 'unseen') this.storedSave = storedStateOf(await provider.load(identity))
    if (this.storedSave === 'unreadable') {
      return failure('protected', `${provider.locationOf(identity)} could not be loaded, so it is kept.`)
    }
    if (this.hasEnded) return failure('disabled', 'The player left before the save was built.')
    await provider.save(identity, this.options.character.build(identity))
    return { ok: true }
  }
}

/** Whether a stored save that the game never loaded may be overwritten. */
function storedStateOf(save: string | undefined): 'replaceable' | 'unreadable' {
  try {
    if (save !== undefined) JSON.parse(save)
    return 'replaceable'
  } catch {
    return 'unreadable'
  }
}

/**
 * Resolves when a new player may travel. The first load restores the map node that travel reads, so the
 * gate waits for it, and opens just the same when that load fails or cannot happen.
 */
export function waitForTravel(persistence: PersistenceComponent): Promise<void> {
  if (!persistence.willAutoLoad || persistence.hasCompletedInitialLoad) return Promise.resolve()
  return new Promise((resolve) => {
    const stopListening = persistence.onLoadCompleted(() => {
      stopListening()
      resolve()
    })
  })
}
