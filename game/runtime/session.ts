import type { Preset } from './providers/preset'

/** The menu's choices. Keep one for the life of the process: nothing else outlives a level change. */
export class GameSession {
  private pending: { preset: Preset; startNode: string | undefined } | undefined
  private routeToCharacterSelect = false

  /** The preset to play. Without one, players get their normal save. */
  get pendingPreset(): Preset | undefined {
    return this.pending?.preset
  }

  /** The node to start at. Without one, the preset starts at its own node. */
  get pendingStartNode(): string | undefined {
    return this.pending?.startNode
  }

  /** Call before travelling to the gameplay level. */
  choosePreset(preset: Preset, startNode?: string): void {
    this.pending = { preset, startNode }
  }

  /** Call before travelling back to the menu. */
  returnToPresetSelect(): void {
    this.pending = undefined
    this.routeToCharacterSelect = true
  }

  /** True once after each return: the menu should open on character select, not at its root. */
  consumeRouteToCharacterSelect(): boolean {
    const shouldRoute = this.routeToCharacterSelect
    this.routeToCharacterSelect = false
    return shouldRoute
  }
}
