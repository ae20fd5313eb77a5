// What `preset-studio/runtime` exports. The declarations must need no other package, not even Node's types.

export type { BridgeCapture, BridgeHost, BridgePlayer, GameDescription, PlayRequest } from './bridge/host'
export { startBridge, type Bridge } from './bridge/server'
export { CookedLibrary, type BuildKind, type MenuCard } from './cooked-library'
export { localIdentity, type Identity } from './identity'
export type { FailureReason, Outcome } from './outcome'
export {
  PersistenceComponent,
  waitForTravel,
  type PersistenceOptions,
  type SavedCharacter,
} from './persistence'
export { LocalProvider } from './providers/local'
export { PresetProvider, type Preset } from './providers/preset'
export type { PersistenceProvider } from './providers/provider'
export { RemoteProvider, type Backend } from './providers/remote'
export { selectProvider, type ProviderChoice } from './providers/select'
export { GameSession } from './session'
export {
  NET_MODES,
  PROVIDER_MODES,
  type NetMode,
  type PersistenceSettings,
  type ProviderMode,
} from './settings'
