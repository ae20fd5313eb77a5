// What ought to be true, in plain values. No code of the product runs here.

import { FACTS, type Fact, type Facts, type Game } from './game'
import type { Studio } from './studio'

export interface World {
  model: Model
  studio: Studio
  game: Game
}

export type Side = 'edits' | 'game'

/** A payload with its merge bases. Whatever undoes, restores or copies one does so to all. */
export interface Version {
  readonly facts: Facts
  readonly saveVersion: number
  readonly resetsHero: boolean
  /** The character as it was last captured, unless it came from Play. */
  readonly captured: Facts
  /** The last capture of each played character. */
  readonly capturedFromPlay: ReadonlyMap<Play, Facts>
  readonly link?: Link
}

/** What makes a preset a variant. */
export interface Link {
  readonly name: string
  /** The base, while it is in the trash. */
  readonly deleted?: Life
  /** The base as it was at the last update. */
  readonly copy: Facts
}

/** Where a life stands. Without a name, it is in the trash. */
export interface State {
  readonly name: string | undefined
  readonly version: Version
}

/** One preset, from its creation on, whatever it is called. */
export interface Life {
  state: State
  /** By the id of the change that wrote each. */
  readonly versions: Map<string, Version>
  /** Its entry in the trash. */
  trashId?: string
}

/** One time that a preset was put into the game. */
export interface Play {
  readonly life: Life
  readonly facts: Facts
}

export type Update = [Life, Partial<State>]

export interface Change {
  readonly id: string
  readonly steps: readonly { life: Life; before: State; after: State }[]
}

/** The preset that is open in the editor. */
export interface Tab {
  readonly life: Life
  readonly name: string
  saved: Version
  shown: Version
  readonly undoSteps: Version[]
}

export class Model {
  readonly lives: Life[] = []
  readonly changes: Change[] = []
  tab: Tab | undefined
  /** What the game holds, unless that is its own character. */
  play: Play | undefined

  get living() {
    return this.lives.filter(({ state }) => state.name !== undefined)
  }

  get deleted() {
    return this.lives.filter(({ state }) => state.name === undefined)
  }

  named(name: string) {
    return this.lives.find(({ state }) => state.name === name)
  }

  /** A life that its first `record` brings into the library. */
  newLife(version: Version): Life {
    const life = { state: { name: undefined, version }, versions: new Map() }
    this.lives.push(life)
    return life
  }

  /** One write. It has no id if it left every file as it was. */
  record(id: string | undefined, ...updates: Update[]) {
    const steps = updates.map(([life, update]) => ({
      life,
      before: life.state,
      after: { ...life.state, ...update },
    }))
    for (const { life, after } of steps) {
      life.state = after
      if (id) life.versions.set(id, after.version)
    }
    if (id) this.changes.push({ id, steps })
  }

  /** What a preset and the game's character last had in common, if anything. */
  baseOf(life: Life, play: Play | undefined): Facts | undefined {
    const { captured, capturedFromPlay } = life.state.version
    if (!play) return captured
    return capturedFromPlay.get(play) ?? (play.life === life ? play.facts : undefined)
  }
}

/** The three-way merge. With no base, every difference is a conflict. */
export function merge(base: Facts | undefined, edits: Facts, game: Facts, prefer: Side) {
  const facts = { ...edits }
  const conflicts: Fact[] = []
  for (const fact of FACTS) {
    if (game[fact] === edits[fact] || game[fact] === base?.[fact]) continue
    const isConflict = edits[fact] !== base?.[fact]
    if (isConflict) conflicts.push(fact)
    if (!isConflict || prefer === 'game') facts[fact] = game[fact]
  }
  return { facts, conflicts }
}

/** A version after `facts` were captured into it. */
export function withBase(version: Version, play: Play | undefined, facts: Facts): Version {
  return play
    ? { ...version, capturedFromPlay: new Map([...version.capturedFromPlay, [play, facts]]) }
    : { ...version, captured: facts }
}
