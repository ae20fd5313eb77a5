import { JsonNode } from '#shared/json/node'
import { asFloat } from '../save/unreal-json'
import { Item, type Modifier, type StateModule } from '../world/item'
import { ITEMS, MODIFIERS, type ItemDefinition } from '../world/registry'
import type { Dice } from './dice'

const RARITIES = ['Common', 'Magic', 'Rare', 'Unique', 'Remnant']
const MOST_AFFIXES = 3
const HIGHEST_TIER = 5

export function isGear({ kind }: ItemDefinition): boolean {
  return ['Weapon', 'Off-hand', 'Armour', 'Jewellery'].includes(kind)
}

export function worth({ definition, level }: Item): number {
  return level + 8 * RARITIES.indexOf(definition.rarity)
}

/** Makes the items that drop for one player. */
export class Loot {
  constructor(
    private readonly dice: Dice,
    private readonly accountId: string,
  ) {}

  drop(level: number): Item {
    // The lower of two rolls makes each rarity scarcer than the one before.
    const rank = Math.min(
      this.dice.between(0, RARITIES.length - 1),
      this.dice.between(0, RARITIES.length - 1),
    )
    const candidates = ITEMS.all.filter(
      ({ rarity, kind }) => rarity === RARITIES[rank] && kind !== 'Quest item',
    )
    return this.create(this.dice.pick(candidates), level)
  }

  create(definition: ItemDefinition, level: number): Item {
    const item = new Item(definition)
    item.stackCount = this.dice.between(1, Math.ceil(definition.maxStack / 4))
    if (!isGear(definition)) return item
    const affixes = Math.min(MOST_AFFIXES, RARITIES.indexOf(definition.rarity))
    item.level = level
    item.prefixes = this.rollModifiers('Prefix', affixes, level)
    item.suffixes = this.rollModifiers('Suffix', affixes, level)
    if (definition.rarity === 'Remnant') item.stateModules = [this.rollRemnant(level)]
    return item
  }

  private rollModifiers(kind: string, rolls: number, level: number): Modifier[] {
    const pool = MODIFIERS.all.filter((definition) => definition.kind === kind)
    const tier = Math.min(HIGHEST_TIER, Math.ceil(level / 8))
    return [...new Set(Array.from({ length: rolls }, () => this.dice.pick(pool)))].map((definition) => {
      const { min, max } = definition
      const value = min + ((max - min) * (tier - this.dice.fraction())) / HIGHEST_TIER
      return { definition, tier, value: asFloat(Math.round(value * 10) / 10) }
    })
  }

  /** Holds two things that trip up tools: a 64-bit seed, and the account id in another spelling. */
  private rollRemnant(level: number): StateModule {
    const seed = 2n ** 62n + BigInt(this.dice.between(0, 2 ** 31))
    const boundTo = this.accountId.toLowerCase().replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')
    const echoMods = this.rollModifiers('Echo', 1, level).map(({ definition, tier, value }) => ({
      modifierId: definition.id,
      tier,
      value,
    }))
    const data = `{"awakening":1,"essence":0,"seed":${seed},"boundTo":${JSON.stringify(boundTo)},"echoMods":${JSON.stringify(echoMods)}}`
    return { structName: 'Remnant', data: JsonNode.of(data) }
  }
}
