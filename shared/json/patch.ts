import { StudioError } from '../base/errors'
import { addToGroup } from '../base/group-by'
import { COMPACT_LAYOUT, detectLayout, layOut, type Layout } from './layout'
import { MutableContainer, type Setting } from './members'
import { JsonNode, type Member } from './node'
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

/** Removes several places at once, later ones first so that no index shifts under another. */
export function removeAll(paths: readonly Path[]): Patch {
  const unique = [...new Map(paths.map((path) => [toPointer(path), path])).values()]
  const lastStep = (path: Path): number => toIndex(path.at(-1) ?? '') ?? 0
  return unique
    .sort((a, b) => b.length - a.length || lastStep(b) - lastStep(a))
    .map((path) => ({ op: 'remove', path }))
}

/** Applies the operations in order. Each container is rebuilt once, so a long patch of a long list stays linear. */
export function applyPatch(root: JsonNode, patch: Patch, layout: Layout, ignoreCase: boolean): JsonNode {
  let waiting: Operation[] = []
  for (const operation of patch) {
    if ('json' in operation) assertNesting(parseJson(operation.json), operation.path.length + 1)
    if (operation.path.length > 0) waiting.push(operation)
    else [root, waiting] = [newRoot(operation, layout), []]
  }
  return waiting.length > 0 ? descend(root, waiting, 0, { layout, level: 0 }, ignoreCase) : root
}

/** The patch that undoes `patch` byte for byte, by putting back the smallest value that holds all of its changes. */
export function invertPatch(root: JsonNode, patch: Patch, ignoreCase: boolean): Patch {
  const places = patch.map(({ op, path }) =>
    op === 'replace' || op === 'restore' ? path : path.slice(0, -1),
  )
  const [first] = places
  if (!first) return []
  let node = root
  let depth = 0
  // A string that holds JSON is restored whole, which brings its escapes back too.
  for (const step of first) {
    const isShared = node.isContainer && places.every((place) => place[depth] === step)
    const child = isShared ? node.at([step], ignoreCase) : undefined
    if (!child) break
    node = child
    depth++
  }
  return [{ op: 'restore', path: first.slice(0, depth), node }]
}

function newRoot(operation: Operation, layout: Layout): JsonNode {
  if (operation.op === 'restore') return operation.node
  if ('json' in operation) return JsonNode.of(layOut(operation.json, layout))
  throw new StudioError('bad-patch', `Cannot ${operation.op} the whole document.`)
}

/** `node` is where the first `depth` steps of each path in `patch` lead. */
function descend(
  node: JsonNode,
  patch: Patch,
  depth: number,
  setting: Setting,
  ignoreCase: boolean,
): JsonNode {
  if (node.embedded) {
    // Unusual escapes between two changes keep their spelling only if the changes go in one at a time.
    const hasPlainEscapes = JSON.stringify(node.value) === node.text
    return (hasPlainEscapes ? [patch] : patch.map((operation) => [operation])).reduce((text, operations) => {
      const embedded = text.embedded as JsonNode
      const layout = embedded.members.length > 0 ? detectLayout(embedded.text) : COMPACT_LAYOUT
      return text.withEmbedded(descend(embedded, operations, depth, { layout, level: 0 }, ignoreCase))
    }, node)
  }
  if (!node.isContainer) throw missing(patch[0]?.path ?? [])
  const mutable = new MutableContainer(node, setting, ignoreCase)
  // Changes inside different members are independent, so they are batched until a member is added, removed or
  // renamed.
  const waiting = new Map<number, Operation[]>()
  const inside = { ...setting, level: setting.level + 1 }
  const applyWaiting = (): void => {
    for (const [index, operations] of waiting) {
      const member = mutable.members[index] as Member
      mutable.setNode(index, descend(member.node, operations, depth + 1, inside, ignoreCase))
    }
    waiting.clear()
  }
  for (const operation of patch) {
    const step = operation.path[depth] ?? ''
    const index = mutable.indexOf(step)
    if (operation.path.length === depth + 1) {
      applyWaiting()
      if (operation.op === 'add' && node.kind === 'array') insertElement(mutable, step, operation)
      else changeMember(mutable, index, operation)
    } else if (index < 0) throw missing(operation.path)
    else addToGroup(waiting, index, operation)
  }
  applyWaiting()
  return mutable.finish()
}

function insertElement(
  list: MutableContainer,
  step: string | number,
  { path, json }: { path: Path; json: string },
): void {
  const position = step === '-' ? list.members.length : toIndex(step)
  if (position === undefined || position > list.members.length) throw missing(path)
  list.insert(position, undefined, json)
}

function changeMember(mutable: MutableContainer, index: number, operation: Operation): void {
  const member = mutable.members[index]
  if (!member) {
    if (operation.op !== 'add') throw missing(operation.path)
    return mutable.insert(mutable.members.length, String(operation.path.at(-1)), operation.json)
  }
  switch (operation.op) {
    case 'add':
    case 'replace':
      return mutable.setNode(index, mutable.nodeFor(operation.json))
    case 'restore':
      return mutable.setNode(index, operation.node)
    case 'remove':
      return mutable.remove(index)
    case 'rename':
      if (member.key === undefined)
        throw new StudioError('bad-patch', 'An element of a list has no name to change.')
      if (![-1, index].includes(mutable.indexOf(operation.key)))
        throw new StudioError('bad-patch', `There is already a field named "${operation.key}".`)
      return mutable.rename(index, operation.key)
  }
}

function missing(path: Path): StudioError {
  return new StudioError('bad-patch', `There is nothing at ${toPointer(path)}.`)
}
