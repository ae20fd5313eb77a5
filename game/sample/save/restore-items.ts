import { JsonNode } from '#shared/json/node'
import { setGlyph, type Character } from '../world/character'
import { Item, NO_GUID, type Modifier, type StateModule } from '../world/item'
import { ITEMS, MODIFIERS, sameName, STATE_MODULES } from '../world/registry'
import type { Struct } from './struct'

/**
 * Rebuilds items from the registry and hands each to its container. An item that the registry lacks or that
 * nothing points at is lost, and one that its container refuses goes wherever the bag has room.
 */
export function restoreItems(character: Character, save: Struct, droppedModule?: string): void {
  const waiting = new Map<string, Item>()
  for (const state of save.list('items')) {
    const item = createItem(state, droppedModule)
    if (item && !waiting.has(item.instanceId)) waiting.set(item.instanceId, item)
  }

  const refused: Item[] = []
  const hand = (instanceId: string, accept: (item: Item) => boolean): boolean => {
    const item = waiting.get(instanceId)
    if (!item) return false
    waiting.delete(instanceId)
    const isAccepted = accept(item)
    if (!isAccepted) refused.push(item)
    return isAccepted
  }

  for (const slot of save.list('equipmentSlots')) {
    hand(slot.guid('instanceId'), (item) => character.equip(item, slot.struct('slotTag').text('tagName')))
  }
  for (const slot of save.list('inventorySlots')) {
    hand(slot.guid('instanceId'), (item) => character.inventory.placeAt(item, slot.integer('topLeftIndex')))
  }
  for (const state of save.list('stonePlates')) {
    const plate =
      hand(state.guid('instanceId'), (item) => character.mountPlate(item)) && character.plates.at(-1)
    for (const socket of state.list('sockets')) {
      const [index, glyphId] = [socket.integer('socketIndex'), socket.guid('glyphInstanceId')]
      if (glyphId !== NO_GUID) hand(glyphId, (glyph) => !!plate && setGlyph(plate, index, glyph))
      else if (plate && !plate.sockets.has(index)) plate.sockets.set(index, undefined)
    }
  }
  for (const item of refused) character.inventory.add(item)
}

function createItem(state: Struct, droppedModule: string | undefined): Item | undefined {
  const instanceId = state.guid('instanceId')
  const definition = ITEMS.find(state.text('itemId'))
  if (!definition) return undefined
  const item = new Item(definition, instanceId)
  item.stackCount = Math.max(1, Math.min(definition.maxStack, state.integer('stackCount', 1)))
  item.level = state.integer('itemLevel', 1)
  item.usesLeft = state.integer('consumableUsagesLeft')
  item.prefixes = state.struct('modifiers').list('prefixes').flatMap(createModifier)
  item.suffixes = state.struct('modifiers').list('suffixes').flatMap(createModifier)
  item.stateModules = state
    .list('stateModules')
    .map(createStateModule)
    .filter(({ structName }) => !droppedModule || !sameName(structName, droppedModule))
  return item
}

function createModifier(state: Struct): Modifier[] {
  const definition = MODIFIERS.find(state.text('modifierId'))
  return definition ? [{ definition, tier: state.integer('tier', 1), value: state.number('value', 1) }] : []
}

/** Empty data loads as the module's defaults with no error, which is how the real game once lost its Remnants. */
function createStateModule(state: Struct): StateModule {
  const structName = state.text('structName')
  const data = state.raw('data')
  if (data && (data.embedded ?? data).members.length > 0) return { structName, data }
  return { structName, data: JsonNode.of(JSON.stringify(STATE_MODULES.find(structName)?.template ?? {})) }
}
