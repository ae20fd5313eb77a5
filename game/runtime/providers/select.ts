import type { GameSession } from '../session'
import type { PersistenceSettings } from '../settings'
import { LocalProvider } from './local'
import { PresetProvider, type Preset } from './preset'
import type { PersistenceProvider } from './provider'
import { RemoteProvider } from './remote'

export interface ProviderChoice {
  kind: 'preset' | 'remote' | 'local'
  /** Absent in `preset` mode with no default preset, which must not fall through to somebody's real save. */
  preset?: Preset
  startNode?: string
}

/** The precedence chain: the first line that applies wins. */
export function selectProvider(settings: PersistenceSettings, session?: GameSession): ProviderChoice {
  const { mode = 'auto', netMode, defaultPreset, isPackaged, autoLoadPresetInPackagedBuild } = settings
  const isServer = netMode === 'dedicated-server' || netMode === 'listen-server'
  if (session?.pendingPreset) {
    return { kind: 'preset', preset: session.pendingPreset, startNode: session.pendingStartNode }
  }
  if (mode === 'preset') return { kind: 'preset', preset: defaultPreset }
  if (isPackaged && autoLoadPresetInPackagedBuild && defaultPreset)
    return { kind: 'preset', preset: defaultPreset }
  if (mode === 'remote' || (mode === 'auto' && isServer)) return { kind: 'remote' }
  return { kind: 'local' }
}

/** Returns `undefined` if the settings lack what the chosen provider needs. */
export function createProvider(
  { kind, preset }: ProviderChoice,
  { backend, saveFolder }: PersistenceSettings,
): PersistenceProvider | undefined {
  if (kind === 'preset') return preset && new PresetProvider(preset)
  if (kind === 'remote') return backend && new RemoteProvider(backend)
  return new LocalProvider(saveFolder)
}
