import { setGlyph, type Character } from '../world/character'
import type { Item } from '../world/item'
import { isGear, worth } from './loot'

const MOST_PLATES = 2

/** Puts a found item to its best use, and returns what was done with it. */
export function keepItem(character: Character, item: Item): string {
  if (isGear(item.definition) && equipIfBetter(character, item)) return 'equips'
  if (character.plates.length < MOST_PLATES && character.mountPlate(item)) return 'mounts'
  if (socket(character, item)) return 'sockets'
  return stow(character, item) ? 'takes' : 'salvages'
}

function equipIfBetter(character: Character, item: Item): boolean {
  const slots = item.definition.slots ?? []
  if (slots.some((slot) => character.equip(item, slot))) return true
  return slots.some((slot) => {
    const worn = character.equipment.get(slot)
    if (!worn || worth(worn) >= worth(item) || worn.stateModules.length > 0) return false
    character.equipment.set(slot, item)
    stow(character, worn)
    return true
  })
}

function socket({ plates }: Character, glyph: Item): boolean {
  return plates.some((plate) =>
    Array.from({ length: plate.item.definition.sockets ?? 0 }).some((_, index) =>
      setGlyph(plate, index, glyph),
    ),
  )
}

/** What does not fit in the bag is salvaged for crafting resource. */
function stow(character: Character, item: Item): boolean {
  const { definition, stackCount } = item
  const stack = character.inventory.items.find(
    (other) => other.definition === definition && other.stackCount + stackCount <= definition.maxStack,
  )
  if (stack) stack.stackCount += stackCount
  const isKept = stack !== undefined || character.inventory.add(item)
  if (!isKept) character.craftingResource += worth(item)
  return isKept
}

/** Sells all but the two best pieces of spare gear. */
export function sellSpareGear(character: Character): void {
  const spare = character.inventory.items.filter(({ definition }) => isGear(definition))
  for (const item of spare.sort((a, b) => worth(b) - worth(a)).slice(2)) {
    character.inventory.remove(item)
    character.craftingResource += worth(item)
  }
}
