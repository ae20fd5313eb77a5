import { randomBytes } from 'node:crypto'
import type { JsonNode } from '#shared/json/node'
import type { ItemDefinition, ModifierDefinition } from './registry'

export const NO_GUID = '0'.repeat(32)

export interface Modifier {
  definition: ModifierDefinition
  tier: number
  value: number
}

export interface StateModule {
  structName: string
  /** Open to any fields, like Unreal's FJsonObjectWrapper: an object, or a string that holds one. */
  data: JsonNode
}

export class Item {
  stackCount = 1
  level = 1
  usesLeft: number
  prefixes: Modifier[] = []
  suffixes: Modifier[] = []
  stateModules: StateModule[] = []

  constructor(
    readonly definition: ItemDefinition,
    readonly instanceId = randomBytes(16).toString('hex').toUpperCase(),
  ) {
    this.usesLeft = definition.uses ?? 0
  }
}
