import type { PersistenceProvider } from './provider'

export interface Preset {
  name: string
  /** The payload, as the text of a save. */
  save: string
}

/** Serves one preset to everybody. Saving and deleting succeed and do nothing. */
export class PresetProvider implements PersistenceProvider {
  readonly isReadOnly: boolean = true

  constructor(private readonly preset: Preset) {}

  locationOf(): string {
    return `preset ${this.preset.name}`
  }

  async load(): Promise<string> {
    return this.preset.save
  }

  async save(): Promise<void> {}

  async has(): Promise<boolean> {
    return true
  }

  async delete(): Promise<void> {}
}
