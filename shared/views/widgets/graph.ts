import type { WidgetOf } from '../../formats/project/views'
import { fromPointer } from '../../json/pointer'
import { isOneOf } from '../../payload/catalog-ids'
import { idsIn } from '../../payload/kinds'
import type { Payload } from '../../payload/payload'
import { fieldAt } from '../field'
import { setValue } from '../field-edits'
import type { Gesture } from '../gesture'
import { tagsOf, type Tag } from './states'

export interface GraphNode extends Tag {
  /** From 0 to 1. */
  x: number
  y: number
  isCurrent: boolean
  isReached: boolean
  isDone: boolean
}

export interface Graph {
  nodes: GraphNode[]
  edges: [GraphNode, GraphNode][]
}

/** The catalog's nodes. Unless all have coordinates, they are laid out in columns by distance from the first. */
export function graphOf(payload: Payload, widget: WidgetOf<'graph'>): Graph {
  const tags = tagsOf(payload, [payload.game.collection(widget.collection)]).filter((tag) => tag.isKnown)
  const current = widget.current === undefined ? undefined : payload.field(payload.root, widget.current)
  const linksOf = ({ entry }: Tag): string[] =>
    (Array.isArray(entry.links) ? entry.links.map(String) : idsIn(entry.links)).map((link) =>
      payload.fold(link),
    )
  const isPlaced = tags.every(({ entry }) => typeof entry.x === 'number' && typeof entry.y === 'number')
  const points = isPlaced
    ? tags.map(({ entry }) => ({ x: Number(entry.x), y: Number(entry.y) }))
    : layOut(tags, linksOf)
  const [xs, ys] = [normalize(points.map(({ x }) => x)), normalize(points.map(({ y }) => y))]
  const nodes = tags.map((tag, index): GraphNode => {
    const element = tag.mentions[0]?.element
    const isSet = (
      field: string | undefined,
      values: readonly unknown[] | undefined,
      otherwise: boolean,
    ): boolean =>
      element !== undefined &&
      (field === undefined ? otherwise : isOneOf(payload, payload.field(element, field), values ?? [true]))
    return {
      ...tag,
      x: xs[index] ?? 0,
      y: ys[index] ?? 0,
      isCurrent: current !== undefined && payload.idOf(current) === tag.id,
      isReached: isSet(widget.reached, widget.reachedValues, true),
      isDone: isSet(widget.done, widget.doneValues, false),
    }
  })
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const edges = nodes.flatMap((from) =>
    linksOf(from).flatMap((id): Graph['edges'] => {
      const to = byId.get(id)
      return to && (from.id < id || !linksOf(to).includes(from.id)) ? [[from, to]] : []
    }),
  )
  return { nodes, edges }
}

export function setCurrentNode(
  payload: Payload,
  widget: WidgetOf<'graph'>,
  node: GraphNode,
): Gesture | undefined {
  if (widget.current === undefined) return undefined
  const field = fieldAt(payload, fromPointer(widget.current))
  const { patch } = setValue(payload, field, JSON.stringify(node.entry.id))
  return { label: `Set ${field.title} to ${node.name}`, patch: node.isCurrent ? [] : patch }
}

function normalize(values: readonly number[]): number[] {
  const low = Math.min(...values)
  const span = Math.max(...values) - low
  return values.map((value) => (span === 0 ? 0.5 : (value - low) / span))
}

function layOut(tags: readonly Tag[], linksOf: (tag: Tag) => string[]): { x: number; y: number }[] {
  const perRow = Math.ceil(Math.sqrt(tags.length * 2))
  if (tags.every((tag) => linksOf(tag).length === 0))
    return tags.map((_, index) => ({ x: index % perRow, y: Math.floor(index / perRow) }))
  const byId = new Map(tags.map((tag) => [tag.id, tag]))
  const depths = new Map<Tag, number>()
  for (const start of tags) {
    if (depths.has(start)) continue
    const queue = [start]
    depths.set(start, 0)
    for (const tag of queue) {
      for (const next of linksOf(tag).flatMap((id) => byId.get(id) ?? [])) {
        if (depths.has(next)) continue
        depths.set(next, (depths.get(tag) ?? 0) + 1)
        queue.push(next)
      }
    }
  }
  return tags.map((tag) => {
    const column = tags.filter((other) => depths.get(other) === depths.get(tag))
    return { x: depths.get(tag) ?? 0, y: (column.indexOf(tag) + 1) / (column.length + 1) }
  })
}
