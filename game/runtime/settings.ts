import type { Preset } from './providers/preset'
import type { Backend } from './providers/remote'

export const PROVIDER_MODES = ['auto', 'local', 'remote', 'preset'] as const
export type ProviderMode = (typeof PROVIDER_MODES)[number]

export const NET_MODES = ['standalone', 'listen-server', 'dedicated-server', 'client'] as const
export type NetMode = (typeof NET_MODES)[number]

export interface PersistenceSettings {
  /** Where the local provider keeps `{CharacterId}.json`. */
  saveFolder: string
  /** Where each local player's identity is kept. */
  identityFolder: string
  /** The default is `auto`: remote on a server, else local. */
  mode?: ProviderMode
  /** The default is `standalone`. A client has no authority, so it neither saves nor loads. */
  netMode?: NetMode
  backend?: Backend
  defaultPreset?: Preset
  isPackaged?: boolean
  autoLoadPresetInPackagedBuild?: boolean
  /** The default is true. A preset loads whatever this says. */
  loadOnStart?: boolean
  /** The default is 60; 0 turns auto-save off. */
  autoSaveSeconds?: number
}
