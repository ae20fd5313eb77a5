import { JsonDocument } from '#shared/json/document'
import { Character } from '../world/character'
import { NODES, START_NODE } from '../world/registry'
import { SAVE_VERSION } from './build'
import { restoreItems } from './restore-items'
import { Struct } from './struct'

export interface RestoreOptions {
  startNode?: string
  /** Simulates a bug: state modules of this name are lost on loading. */
  droppedModule?: string
}

/** A new character made from a save. Throws, having changed nothing, if the save cannot be loaded. */
export function restoreCharacter(text: string, { startNode, droppedModule }: RestoreOptions = {}): Character {
  const save = new Struct(JsonDocument.parse(text).root)
  const version = save.integer('saveVersion', SAVE_VERSION)
  if (version > SAVE_VERSION) {
    throw new Error(`The save has version ${version}, and this build reads up to ${SAVE_VERSION}.`)
  }
  const character = new Character(
    save.text('characterName'),
    save.text('playerClassTemplateId'),
    save.number('playTimeSeconds'),
  )
  character.craftingResource = save.integer('craftingResource')
  restoreItems(character, save, droppedModule)
  restoreJournal(character, save)
  restoreWorldMap(character, save.struct('worldMapProgress'))
  if (startNode) {
    const node = NODES.find(startNode)
    if (!node) throw new Error(`The world map has no node "${startNode}".`)
    character.location = node
  }
  return character
}

function restoreJournal({ quests, compendium }: Character, save: Struct): void {
  for (const [state, tags] of Object.entries(quests)) {
    const container = save.struct('questProgress').struct(`${state}Quests`)
    for (const tag of container.list('gameplayTags')) tags.add(tag.text('tagName'))
  }
  for (const entry of save.list('compendiumEntries')) {
    compendium.set(entry.text('entryId'), {
      kills: entry.integer('killCount'),
      isRead: entry.flag('bIsRead'),
    })
  }
}

function restoreWorldMap(character: Character, progress: Struct): void {
  character.location = NODES.find(progress.text('currentNodeId')) ?? START_NODE
  for (const state of progress.list('nodes')) {
    const node = NODES.find(state.text('nodeId'))
    if (!node) continue
    character.nodes.set(node, {
      isDiscovered: state.flag('bDiscovered', true),
      isCleared: state.flag('bCleared'),
    })
  }
  for (const state of progress.list('domains')) {
    character.domains.set(state.text('domainId'), {
      isLiberated: state.flag('bLiberated'),
      corruption: state.number('corruption', 1),
    })
  }
}
