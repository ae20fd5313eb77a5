// Writes JSON as Unreal's pretty printer does: tabs, an object's brace on its own line, 17-digit numbers.

import { EOL } from 'node:os'
import { JsonNode } from '#shared/json/node'

const LARGEST_FLOAT = 3.4028234663852886e38

export type Writable = string | number | boolean | JsonNode | Writable[] | { [key: string]: Writable }

export function toUnrealJson(value: Writable): string {
  return layOut(JsonNode.of(compact(value)), '')
}

/** Rounds a number as a C++ `float` does: 0.1 becomes 0.10000000149011612. */
export function asFloat(value: number): number {
  return Math.fround(Math.max(-LARGEST_FLOAT, Math.min(LARGEST_FLOAT, value)))
}

/** Formats a date as Unreal does: 2026.08.06-14.05.09. */
export function toUnrealTime(time: Date): string {
  return time.toISOString().slice(0, 19).replace(/[-:]/g, '.').replace('T', '-')
}

function compact(value: Writable): string {
  if (value instanceof JsonNode) return value.text
  if (typeof value === 'number')
    return value
      .toPrecision(17)
      .replace(/(\.\d*?)0+(?=e|$)/, '$1')
      .replace(/\.(?=e|$)/, '')
  if (typeof value !== 'object') return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(compact).join()}]`
  return `{${Object.entries(value)
    .map(([key, field]) => `${JSON.stringify(key)}:${compact(field)}`)
    .join()}}`
}

function layOut(container: JsonNode, indent: string): string {
  if (!container.isContainer) return container.text
  const inner = `${indent}\t`
  const lines = container.members.map(({ key, node }) => {
    const head =
      key === undefined ? '' : `${JSON.stringify(key)}:${node.kind === 'object' ? EOL + inner : ' '}`
    return EOL + inner + head + layOut(node, inner)
  })
  if (container.kind === 'object') return `{${lines.join()}${EOL}${indent}}`
  return lines.length === 0 ? '[]' : `[${lines.join()}${EOL}${indent}]`
}
