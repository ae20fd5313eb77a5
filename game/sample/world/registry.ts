// The game's static content. Like Unreal's names, ids are looked up ignoring case.

import catalog from '../../../presets/eternal/catalog.json'

interface Definition {
  id: string
  name: string
}

export interface ItemDefinition extends Definition {
  kind: string
  rarity: string
  width: number
  height: number
  maxStack: number
  slots?: string[]
  sockets?: number
  uses?: number
}

export interface ModifierDefinition extends Definition {
  kind: string
  min: number
  max: number
}

export interface MapNode extends Definition {
  kind: string
  domain: string
  level: number
  links: string[]
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

class Registry<Entry extends Definition> {
  private readonly byId: Map<string, Entry>

  constructor(readonly all: readonly Entry[]) {
    this.byId = new Map(all.map((entry) => [entry.id.toLowerCase(), entry]))
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id.toLowerCase())
  }

  get(id: string): Entry {
    const entry = this.find(id)
    if (!entry) throw new Error(`The game has no "${id}".`)
    return entry
  }
}

const { tables } = catalog

export const ITEMS = new Registry<ItemDefinition>(tables.items)
export const MODIFIERS = new Registry<ModifierDefinition>(tables.modifiers)
export const NODES = new Registry<MapNode>(tables.nodes)
export const DOMAINS = new Registry(tables.domains)
export const QUESTS = new Registry(tables.quests)
export const CREATURES = new Registry(tables.compendium)
export const CLASSES = new Registry(tables.classes)
export const STATE_MODULES = new Registry(tables.stateModules)

export const START_NODE = NODES.get('Hearthwick')
