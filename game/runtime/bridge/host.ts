import type { BuildKind } from '../cooked-library'

export interface BridgePlayer {
  index: number
  name: string
}

export interface BridgeCapture {
  save: string
  /** The bytes of a PNG or JPEG file. */
  thumbnail?: Uint8Array
  /** The `stamp` of the request that this character came from, if it came from one. */
  stamp?: string
}

export interface PlayRequest {
  name: string
  save: string
  stamp: string
  player: number
  startNode?: string
}

/** What `preset-studio sync` writes into the project. Each part is JSON text, and may be left out. */
export interface GameDescription {
  /** A JSON Schema of the save. */
  schema?: string
  /** As in `catalog.json`: `{ "tables": { "items": [{ "id": "rope", "name": "Rope" }] } }`. */
  catalog?: string
}

/** What the bridge needs from a game. */
export interface BridgeHost {
  /** The `name` of the game's preset project. */
  game: string
  /** Shown in the studio, and recorded when a preset passes verify. */
  build: string
  /** The bridge does not start in a shipping build. */
  buildKind: BuildKind
  /** Empty while the game is starting; the bridge then answers "not ready". */
  players(): BridgePlayer[]
  /** False on a client of another machine's game. The default is true. */
  hasAuthority?(): boolean
  /** Returns `undefined` while the player has no character. */
  capture(player: number): BridgeCapture | undefined | Promise<BridgeCapture | undefined>
  /** Returns once the character is restored, read-only. Throws if it cannot be. */
  play(request: PlayRequest): void | Promise<void>
  /** Returns `undefined` while the game's data is still loading. */
  describe?(): GameDescription | undefined | Promise<GameDescription | undefined>
}
