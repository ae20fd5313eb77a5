// Adds, drops and renames members so that the neighbours keep their text and the brackets their place.

import { COMPACT_LAYOUT, layOut, lineBreak, type Layout } from './layout'
import { indexIgnoringCase, JsonNode, type Member } from './node'
import { skipString } from './scanner'
import { toIndex } from './value'

/** A container's layout and how deep it stands. */
export interface Setting {
  layout: Layout
  level: number
}

/** A mutable copy of a container, so that a patch copies its members once, however many of them change. */
export class MutableContainer {
  readonly members: Member[]
  /** True until a member is renamed or moved. Until then, the container's own index of keys is valid. */
  private isAligned = true
  /** Where each name was last found. Fields are only added at the end, so a search can go backwards from there. */
  private lastSeen: Map<string, number> | undefined

  constructor(
    private readonly container: JsonNode,
    private readonly setting: Setting,
    private readonly ignoreCase: boolean,
  ) {
    this.members = container.members.slice()
  }

  /** The position of a member, or -1. */
  indexOf(step: string | number): number {
    if (this.isAligned) return this.container.indexOf(step, this.ignoreCase)
    if (this.container.kind === 'array') {
      const index = toIndex(step) ?? -1
      return index < this.members.length ? index : -1
    }
    const name = String(step)
    this.lastSeen ??= new Map(this.members.map(({ key = '' }, index) => [key.toLowerCase(), index]))
    const seen = this.lastSeen.get(name.toLowerCase())
    if (seen === undefined) return -1
    let index = Math.min(seen, this.members.length - 1)
    while (index >= 0 && this.members[index]?.key !== name) index--
    return index < 0 && this.ignoreCase ? indexIgnoringCase(this.members, name) : index
  }

  setNode(index: number, node: JsonNode): void {
    this.members[index] = { ...(this.members[index] as Member), node }
  }

  /** `json` laid out as a member. A container written on one line stays on one line. */
  nodeFor(json: string): JsonNode {
    const { layout, level } = this.setting
    const isOneLine = this.members.at(-1)?.before.includes('\n') === false
    return JsonNode.of(layOut(json, isOneLine ? COMPACT_LAYOUT : layout, level + 1))
  }

  insert(index: number, key: string | undefined, json: string): void {
    const { members } = this
    const { layout, level } = this.setting
    const last = members.at(-1)
    const member: Member = {
      key,
      before: last?.before ?? lineBreak(layout, level + 1),
      head: key === undefined ? '' : `${JSON.stringify(key)}:${layout.indent && ' '}`,
      node: this.nodeFor(json),
      after: index < members.length ? '' : (last?.after ?? lineBreak(layout, level)),
    }
    if (last && index === members.length) members[index - 1] = { ...last, after: '' }
    members.splice(index, 0, member)
    if (key !== undefined) this.lastSeen?.set(key.toLowerCase(), index)
    this.isAligned = false
  }

  remove(index: number): void {
    const [first, last] = [this.members[0], this.members.at(-1)]
    this.members.splice(index, 1)
    keepEdges(this.members, first, last)
    this.isAligned = false
  }

  rename(index: number, key: string): void {
    this.members[index] = renamed(this.members[index] as Member, key)
    const folded = key.toLowerCase()
    this.lastSeen?.set(folded, Math.max(index, this.lastSeen.get(folded) ?? 0))
    this.isAligned = false
  }

  finish(): JsonNode {
    return this.container.withMembers(this.members, this.isAligned)
  }
}

/** `container` holding only `kept`, which are its own members, possibly changed. */
export function keepMembers(container: JsonNode, kept: readonly Member[]): JsonNode {
  const members = kept.slice()
  keepEdges(members, container.members[0], container.members.at(-1))
  return container.withMembers(members)
}

/** Keeps the white space inside the brackets when the first or last member changes. */
function keepEdges(members: Member[], oldFirst: Member | undefined, oldLast: Member | undefined): void {
  const first = members[0]
  if (first) members[0] = { ...first, before: oldFirst?.before ?? '' }
  const last = members.at(-1)
  if (last) members[members.length - 1] = { ...last, after: oldLast?.after ?? '' }
}

export function renamed(member: Member, key: string): Member {
  return { ...member, key, head: JSON.stringify(key) + member.head.slice(skipString(member.head, 0)) }
}
