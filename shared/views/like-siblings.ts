// What a new element takes from the elements that are there already.

import { groupBy } from '../base/group-by'
import type { JsonNode } from '../json/node'
import { JsonDocument } from '../json/document'
import { defaultJson } from '../schema/defaults'
import type { Shape } from '../schema/shape'

const NEUTRAL: Record<string, string> = { string: '""', number: '0', boolean: 'false', array: '[]' }

/**
 * A new value with the schema's defaults and every field that most of `siblings` have, in their order and spelling.
 * Lists start empty. With `takesValues`, a field that has no default gets the value that most siblings agree on.
 */
export function likeSiblings(shape: Shape, siblings: readonly JsonNode[], takesValues: boolean): string {
  const plain = shape.schemas.length > 0 ? defaultJson(shape) : undefined
  const alike = commonest(
    siblings.filter(({ kind }) => kind !== 'null'),
    ({ kind }) => kind,
  )
  const [first] = alike
  if (!first) return siblings.length > 0 && shape.mayBe('null') ? 'null' : (plain ?? '""')
  const isStated = shape.keyword('default') !== undefined
  if (first.kind === 'object') {
    // The forms of a union, and the entries of a map, differ from one sibling to the next.
    const isRecord = shape.fields.size > 0 || plain === undefined
    return isRecord && !shape.keyword('oneOf') && !shape.keyword('anyOf')
      ? objectLike(shape, alike, takesValues, plain)
      : (plain ?? '{}')
  }
  const agreed = commonest(alike, ({ text }) => text)
  const isAgreed = takesValues && !isStated && !first.isContainer && agreed.length * 2 > alike.length
  return (isAgreed ? agreed[0]?.text : undefined) ?? plain ?? NEUTRAL[first.kind] ?? 'null'
}

function objectLike(shape: Shape, siblings: readonly JsonNode[], takesValues: boolean, plain = '{}'): string {
  const nameOf = (key: string): string => (shape.fields.has(key) ? key : (shape.spellingOf(key) ?? key))
  const defaults = new Map(JsonDocument.ofValid(plain).root.members.map(({ key = '', node }) => [key, node]))
  const required = shape.keyword('required')
  const fields = new Map<string, string>()
  for (const [name, members] of groupBy(
    siblings.flatMap(({ members }) => members),
    ({ key = '' }) => nameOf(key),
  )) {
    const isUsual = members.length * 2 > siblings.length
    if (!isUsual && !isOwed(name)) continue
    const value = likeSiblings(
      shape.field(name),
      members.map(({ node }) => node),
      takesValues,
    )
    fields.set(name, `${JSON.stringify(members[0]?.key)}:${value}`)
  }
  for (const [name, node] of defaults)
    if (!fields.has(name) && isOwed(name)) fields.set(name, `${JSON.stringify(name)}:${node.text}`)
  return `{${[...fields.values()].join(',')}}`

  function isOwed(name: string): boolean {
    if (!defaults.has(name)) return false
    return (
      (Array.isArray(required) && required.includes(name)) ||
      shape.field(name).keyword('default') !== undefined
    )
  }
}

function commonest(nodes: readonly JsonNode[], keyOf: (node: JsonNode) => string): JsonNode[] {
  return [...groupBy(nodes, keyOf).values()].sort((a, b) => b.length - a.length)[0] ?? []
}
