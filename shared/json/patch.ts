import { StudioError } from '../errors'
import { COMPACT_LAYOUT, detectLayout, layOut, type Layout } from './layout'
import { insertMember, keepMembers, memberNode, renamed, type Setting } from './members'
import { JsonNode } from './node'
import { assertNesting, parseJson } from './parse'
import { toPointer, type Path } from './pointer'
import { toIndex } from './value'

/** Like JSON Patch, but a value travels as JSON text, so that nothing on the way can round it. */
export type Operation =
  /** Sets a field, or inserts into an array at an index or at `-`, the end. */
  | { op: 'add'; path: Path; json: string }
  | { op: 'replace'; path: Path; json: string }
  | { op: 'remove'; path: Path }
  | { op: 'rename'; path: Path; key: string }
  /** Puts a node in place exactly as it is, white space included. Inverses are made of these. */
  | { op: 'restore'; path: Path; node: JsonNode }

export type Patch = readonly Operation[]

/** The operation that sets `path` to a plain value, adding the field if it is missing. */
export function setField(path: Path, value: unknown): Operation {
  return { op: 'add', path, json: JSON.stringify(value) }
}

/** The operation that appends to the list at `path`, creating the list and its parents if need be. */
export function appendTo(root: JsonNode, path: Path, value: unknown): Operation {
  if (root.at(path)) return setField([...path, '-'], value)
  let [place, created]: [Path, unknown] = [path, [value]]
  for (; !root.at(place.slice(0, -1)); place = place.slice(0, -1))
    created = { [String(place.at(-1))]: created }
  return setField(place, created)
}

/** Removes several places at once, later ones first so that no index shifts under another. */
export function removeAll(paths: readonly Path[]): Patch {
  const unique = [...new Map(paths.map((path) => [toPointer(path), path])).values()]
  const lastStep = (path: Path): number => toIndex(path.at(-1) ?? '') ?? 0
  return unique
    .sort((a, b) => b.length - a.length || lastStep(b) - lastStep(a))
    .map((path) => ({ op: 'remove', path }))
}

interface Context {
  operation: Operation
  ignoreCase: boolean
}

export function applyOperation(
  root: JsonNode,
  operation: Operation,
  layout: Layout,
  ignoreCase: boolean,
): JsonNode {
  if ('json' in operation) assertNesting(parseJson(operation.json), operation.path.length + 1)
  if (operation.path.length > 0) return descend(root, 0, { layout, level: 0 }, { operation, ignoreCase })
  if (operation.op === 'restore') return operation.node
  if ('json' in operation) return JsonNode.of(layOut(operation.json, layout))
  throw new StudioError('bad-patch', `Cannot ${operation.op} the whole document.`)
}

/** The operation that undoes `operation`, byte for byte. */
export function invertOperation(root: JsonNode, operation: Operation, ignoreCase: boolean): Operation {
  const keepsParent = operation.op === 'replace' || operation.op === 'restore'
  const changed = keepsParent ? operation.path : operation.path.slice(0, -1)
  let node = root
  let depth = 0
  // A string that holds JSON is restored whole, which brings its escapes back too.
  for (const step of changed) {
    const child = node.isContainer ? node.at([step], ignoreCase) : undefined
    if (!child) break
    node = child
    depth++
  }
  return { op: 'restore', path: changed.slice(0, depth), node }
}

function descend(node: JsonNode, depth: number, setting: Setting, context: Context): JsonNode {
  const { embedded } = node
  if (embedded) {
    const layout = embedded.members.length > 0 ? detectLayout(embedded.text) : COMPACT_LAYOUT
    return node.withEmbedded(descend(embedded, depth, { layout, level: 0 }, context))
  }
  const { path } = context.operation
  const step = path[depth] ?? ''
  if (!node.isContainer) throw missing(path)
  if (depth === path.length - 1) return changeMember(node, step, setting, context)
  const index = node.indexOf(step, context.ignoreCase)
  const child = node.members[index]?.node
  if (!child) throw missing(path)
  return node.withChild(index, descend(child, depth + 1, { ...setting, level: setting.level + 1 }, context))
}

function changeMember(
  container: JsonNode,
  step: string | number,
  setting: Setting,
  context: Context,
): JsonNode {
  const { operation, ignoreCase } = context
  const { members } = container
  if (operation.op === 'add' && container.kind === 'array') {
    const position = step === '-' ? members.length : toIndex(step)
    if (position === undefined || position > members.length) throw missing(operation.path)
    return insertMember(container, position, undefined, operation.json, setting)
  }
  const index = container.indexOf(step, ignoreCase)
  const member = members[index]
  if (!member) {
    if (operation.op !== 'add') throw missing(operation.path)
    return insertMember(container, members.length, String(step), operation.json, setting)
  }
  switch (operation.op) {
    case 'add':
    case 'replace':
      return container.withChild(index, memberNode(container, operation.json, setting))
    case 'restore':
      return container.withChild(index, operation.node)
    case 'remove':
      return keepMembers(container, [...members.slice(0, index), ...members.slice(index + 1)])
    case 'rename':
      if (container.kind === 'array')
        throw new StudioError('bad-patch', 'An element of a list has no name to change.')
      if (![-1, index].includes(container.indexOf(operation.key, ignoreCase))) {
        throw new StudioError('bad-patch', `There is already a field named "${operation.key}".`)
      }
      return container.withMembers(
        members.map((other) => (other === member ? renamed(member, operation.key) : other)),
      )
  }
}

function missing(path: Path): StudioError {
  return new StudioError('bad-patch', `There is nothing at ${toPointer(path)}.`)
}
