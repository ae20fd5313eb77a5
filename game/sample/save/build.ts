import type { Identity } from '../../runtime'
import type { Character } from '../world/character'
import { NO_GUID, type Item, type Modifier } from '../world/item'
import { asFloat, toUnrealJson, toUnrealTime, type Writable } from './unreal-json'

export const SAVE_VERSION = 3

export function buildSave(character: Character, { characterId, accountId }: Identity): string {
  const { inventory, equipment, plates, quests, compendium } = character
  return toUnrealJson({
    characterId,
    accountId,
    characterName: character.name,
    playerClassTemplateId: character.classId,
    craftingResource: character.craftingResource,
    playTimeSeconds: asFloat(character.playTimeSeconds),
    items: character.items.map(itemState),
    inventorySlots: inventory.placements.map(([{ instanceId }, topLeftIndex]) => ({
      instanceId,
      topLeftIndex,
    })),
    equipmentSlots: [...equipment].map(([tagName, { instanceId }]) => ({ instanceId, slotTag: { tagName } })),
    stonePlates: plates.map(({ item, sockets }) => ({
      instanceId: item.instanceId,
      sockets: [...sockets].map(([socketIndex, glyph]) => ({
        socketIndex,
        glyphInstanceId: glyph?.instanceId ?? NO_GUID,
      })),
    })),
    questProgress: {
      receivedQuests: tagContainer(quests.received),
      activeQuests: tagContainer(quests.active),
      completedQuests: tagContainer(quests.completed),
    },
    compendiumEntries: [...compendium].map(([entryId, { kills, isRead }]) => ({
      entryId,
      killCount: kills,
      bIsRead: isRead,
    })),
    worldMapProgress: worldMapState(character),
    saveVersion: SAVE_VERSION,
    saveTimestamp: toUnrealTime(new Date()),
  })
}

function itemState(item: Item): Writable {
  return {
    instanceId: item.instanceId,
    itemId: item.definition.id,
    stackCount: item.stackCount,
    itemLevel: item.level,
    consumableUsagesLeft: item.usesLeft,
    modifiers: { prefixes: item.prefixes.map(modifierState), suffixes: item.suffixes.map(modifierState) },
    stateModules: item.stateModules.map(({ structName, data }) => ({ structName, data })),
  }
}

function modifierState({ definition, tier, value }: Modifier): Writable {
  return { modifierId: definition.id, tier, value: asFloat(value) }
}

function tagContainer(tags: Set<string>): Writable {
  return { gameplayTags: [...tags].map((tagName) => ({ tagName })) }
}

function worldMapState({ location, nodes, domains }: Character): Writable {
  return {
    currentNodeId: location.id,
    nodes: [...nodes].map(([{ id }, { isDiscovered, isCleared }]) => ({
      nodeId: id,
      bDiscovered: isDiscovered,
      bCleared: isCleared,
    })),
    domains: [...domains].map(([domainId, { isLiberated, corruption }]) => ({
      domainId,
      bLiberated: isLiberated,
      corruption: asFloat(corruption),
    })),
  }
}
