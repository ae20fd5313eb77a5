import { Character } from '../world/character'
import { CLASSES, CREATURES, ITEMS, NODES, START_NODE } from '../world/registry'
import type { Dice } from './dice'
import { keepItem, sellSpareGear } from './keep-item'
import { Loot } from './loot'
import { arriveAt, clearLocation } from './progress'

const NAMES = ['Aldric', 'Brenna', 'Corvin', 'Dagny', 'Edda', 'Fenwick', 'Isolde', 'Joren', 'Maud', 'Zoë']
const STARTING_KIT = [
  'Sword_Emberfall',
  'Chest_Padded',
  'Boots_Worn',
  'Potion_Health',
  'Plate_Slate',
  'Glyph_Ember',
]
const HEAD_START_STEPS = 20
const TRAVEL_CHANCE = 0.25

/** Plays in place of a person. */
export class Bot {
  private readonly loot: Loot

  constructor(
    private readonly dice: Dice,
    accountId: string,
  ) {
    this.loot = new Loot(dice, accountId)
  }

  /** A character some way into the game, so that the first capture has something in it. */
  createCharacter(): Character {
    const character = new Character(this.dice.pick(NAMES), this.dice.pick(CLASSES.all).id)
    arriveAt(character, START_NODE)
    for (const id of STARTING_KIT) keepItem(character, this.loot.create(ITEMS.get(id), 1))
    for (let step = 0; step < HEAD_START_STEPS; step++) this.step(character)
    return character
  }

  /** Always changes the character. Returns what happened, as in "travels to Mill Road". */
  step(character: Character): string {
    const isInTown = character.location.kind === 'Town'
    if (isInTown) sellSpareGear(character)
    return isInTown || this.dice.fraction() < TRAVEL_CHANCE ? this.travel(character) : this.fight(character)
  }

  private travel(character: Character): string {
    clearLocation(character)
    const neighbours = character.location.links.map((id) => NODES.get(id))
    const uncleared = neighbours.filter((node) => !character.nodes.get(node)?.isCleared)
    const destination = this.dice.pick(uncleared.length > 0 ? uncleared : neighbours)
    arriveAt(character, destination)
    return `travels to ${destination.name}`
  }

  private fight(character: Character): string {
    const { location, compendium } = character
    const creature = this.dice.pick(CREATURES.all.filter(({ domain }) => domain === location.domain))
    const entry = compendium.get(creature.id) ?? { kills: 0, isRead: false }
    compendium.set(creature.id, { ...entry, kills: entry.kills + 1 })
    character.craftingResource += this.dice.between(1, location.level * 3)
    const item = this.loot.drop(location.level)
    return `defeats ${creature.name} and ${keepItem(character, item)} ${item.definition.name}`
  }
}
