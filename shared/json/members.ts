// Adds, drops and renames members so that the neighbours keep their text and the brackets their place.

import { COMPACT_LAYOUT, layOut, lineBreak, type Layout } from './layout'
import { JsonNode, type Member } from './node'
import { skipString } from './scanner'

/** A container's layout and how deep it stands. */
export interface Setting {
  layout: Layout
  level: number
}

/** `json` laid out as a member of `container`. A container written on one line stays on one line. */
export function memberNode(container: JsonNode, json: string, { layout, level }: Setting): JsonNode {
  const isOneLine = container.members.at(-1)?.before.includes('\n') === false
  return JsonNode.of(layOut(json, isOneLine ? COMPACT_LAYOUT : layout, level + 1))
}

export function insertMember(
  container: JsonNode,
  index: number,
  key: string | undefined,
  json: string,
  setting: Setting,
): JsonNode {
  const { layout, level } = setting
  const members = container.members.slice()
  const last = members.at(-1)
  const member: Member = {
    key,
    before: last?.before ?? lineBreak(layout, level + 1),
    head: key === undefined ? '' : `${JSON.stringify(key)}:${layout.indent && ' '}`,
    node: memberNode(container, json, setting),
    after: index < members.length ? '' : (last?.after ?? lineBreak(layout, level)),
  }
  if (last && index === members.length) members[index - 1] = { ...last, after: '' }
  members.splice(index, 0, member)
  return container.withMembers(members)
}

/** `container` holding only `kept`, which are its own members, possibly changed. */
export function keepMembers(container: JsonNode, kept: readonly Member[]): JsonNode {
  const members = kept.slice()
  const first = members[0]
  if (first) members[0] = { ...first, before: container.members[0]?.before ?? '' }
  const last = members.at(-1)
  if (last) members[members.length - 1] = { ...last, after: container.members.at(-1)?.after ?? '' }
  return container.withMembers(members)
}

export function renamed(member: Member, key: string): Member {
  return { ...member, key, head: JSON.stringify(key) + member.head.slice(skipString(member.head, 0)) }
}
