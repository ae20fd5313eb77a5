import type { PersistenceComponent } from './persistence'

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
