import { Inventory } from './inventory'
import type { Item } from './item'
import { sameName, START_NODE, type MapNode } from './registry'

export interface Plate {
  item: Item
  /** By socket index. A socket may be listed and empty. */
  sockets: Map<number, Item | undefined>
}

/** A character in play. Saves are built from these objects, and nothing else is remembered. */
export class Character {
  craftingResource = 0
  location: MapNode = START_NODE
  readonly inventory = new Inventory()
  readonly equipment = new Map<string, Item>()
  readonly plates: Plate[] = []
  readonly quests = { received: new Set<string>(), active: new Set<string>(), completed: new Set<string>() }
  readonly compendium = new Map<string, { kills: number; isRead: boolean }>()
  readonly nodes = new Map<MapNode, { isDiscovered: boolean; isCleared: boolean }>()
  readonly domains = new Map<string, { isLiberated: boolean; corruption: number }>()
  private readonly enteredPlayAt = performance.now()

  constructor(
    readonly name: string,
    readonly classId: string,
    private readonly earlierPlaySeconds = 0,
  ) {}

  get playTimeSeconds(): number {
    return this.earlierPlaySeconds + (performance.now() - this.enteredPlayAt) / 1000
  }

  /** An item that is in no container does not exist. */
  get items(): Item[] {
    const onPlates = this.plates.flatMap(({ item, sockets }) => [item, ...sockets.values()])
    return [...this.equipment.values(), ...this.inventory.items, ...onPlates.filter((item) => !!item)]
  }

  /** False if the slot is taken or is not for this item. */
  equip(item: Item, wantedSlot: string): boolean {
    const slot = item.definition.slots?.find((accepted) => sameName(accepted, wantedSlot))
    if (!slot || this.equipment.has(slot)) return false
    this.equipment.set(slot, item)
    return true
  }

  /** False if the item is no plate. */
  mountPlate(item: Item): boolean {
    if (item.definition.kind !== 'Plate') return false
    this.plates.push({ item, sockets: new Map() })
    return true
  }
}

/** False if the item is no glyph, or the socket is taken or missing. */
export function setGlyph({ item, sockets }: Plate, index: number, glyph: Item): boolean {
  const exists = index >= 0 && index < (item.definition.sockets ?? 0)
  if (glyph.definition.kind !== 'Glyph' || !exists || sockets.get(index)) return false
  sockets.set(index, glyph)
  return true
}
