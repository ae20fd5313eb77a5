import { compareText } from '../base/wording'
import type { JsonNode } from './node'
import { canonicalNumber } from './number'

/**
 * One text for every spelling of a value: white space, key order, escapes and the notation of numbers do not count.
 * Cards hold digests of this text, so it can never change.
 */
export function canonicalJson(node: JsonNode): string {
  if (node.kind === 'number') return canonicalNumber(node.text)
  if (!node.isContainer) return JSON.stringify(node.value)
  if (node.kind === 'array') return `[${node.members.map((member) => canonicalJson(member.node)).join()}]`
  const fields = [...node.members].sort((a, b) => compareText(a.key ?? '', b.key ?? ''))
  return `{${fields.map((field) => `${JSON.stringify(field.key)}:${canonicalJson(field.node)}`).join()}}`
}
