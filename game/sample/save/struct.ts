import type { JsonNode } from '#shared/json/node'
import { NO_GUID } from '../world/item'

const LARGEST_INT = 2 ** 31 - 1

/**
 * Reads one object of a save as Unreal's converter does: key case is ignored, a missing field keeps its
 * default and an unknown one is dropped, but a malformed list, object or GUID fails the whole load.
 */
export class Struct {
  constructor(
    private readonly node: JsonNode | undefined,
    private readonly place = 'The save',
  ) {
    if (node && node.kind !== 'object') throw new Error(`${place} is not an object.`)
  }

  raw(key: string): JsonNode | undefined {
    const field = this.node?.at([key], true)
    return field?.kind === 'null' ? undefined : field
  }

  text(key: string): string {
    const field = this.raw(key)
    return field?.kind === 'string' ? String(field.value) : ''
  }

  number(key: string, fallback = 0): number {
    const field = this.raw(key)
    return field ? Number(field.value) || 0 : fallback
  }

  integer(key: string, fallback = 0): number {
    return Math.max(-LARGEST_INT, Math.min(LARGEST_INT, Math.trunc(this.number(key, fallback))))
  }

  flag(key: string, fallback = false): boolean {
    return (this.raw(key)?.value ?? fallback) === true
  }

  guid(key: string): string {
    if (!this.raw(key)) return NO_GUID
    const guid = this.text(key)
    if (!/^[0-9a-f]{32}$/i.test(guid)) throw new Error(`${key} is not 32 hex digits.`)
    return guid.toUpperCase()
  }

  struct(key: string): Struct {
    const field = this.raw(key)
    // The real game's layout of these elements is unknown, but an empty list is valid in any layout.
    return new Struct(field?.kind === 'array' && field.members.length === 0 ? undefined : field, key)
  }

  list(key: string): Struct[] {
    const field = this.raw(key)
    if (field && field.kind !== 'array') throw new Error(`${key} is not a list.`)
    return (field?.members ?? []).map(({ node }, index) => new Struct(node, `${key}[${index}]`))
  }
}
