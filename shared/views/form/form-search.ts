import { entryName } from '../../formats/project/catalog'
import { isInexact } from '../../json/number'
import { childAt, isContainer, type JsonValue } from '../../json/value'
import { describeValue, labelOf } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import type { Shape } from '../../schema/shape'
import { PathTree } from '../path-tree'

export const MAX_SEARCH_HITS = 1000

export interface Search {
  hits: PathTree<true>
  /** Stops at `MAX_SEARCH_HITS`. */
  count: number
}

/** The places whose name, title, value or linked name holds `query`, in any case. */
export function searchForm(payload: Payload, query: string): Search {
  const wanted = query.trim().toLowerCase()
  const holds = (text: string | undefined): boolean => text?.toLowerCase().includes(wanted) ?? false
  const namedIds = idsNamed(payload, holds)
  const search: Search = { hits: new PathTree(payload.game.ignoreCase), count: 0 }
  const path: (string | number)[] = []

  const isHit = (value: JsonValue): boolean => {
    if (isContainer(value)) return false
    const text = String(value)
    if (!isInexact(value) && !namedIds.has(payload.fold(text))) return holds(text)
    const match = payload.at(path)
    return match !== undefined && (holds(payload.textOf(match)) || holds(describeValue(payload, match)))
  }
  const record = (): void => {
    search.hits.set(path, true)
    search.count++
  }
  const visit = (container: JsonValue, shape: Shape): void => {
    if (!isContainer(container)) return
    const isList = Array.isArray(container)
    const steps = isList ? container.keys() : new Set([...Object.keys(container), ...shape.fields.keys()])
    for (const step of steps) {
      if (search.count >= MAX_SEARCH_HITS) return
      const value = childAt(container, step) ?? null
      const own = typeof step === 'number' ? shape.element(step) : shape.field(step)
      path.push(step)
      if (
        (typeof step === 'string' && (holds(step) || holds(own.title))) ||
        (Object.hasOwn(container, step) && isHit(value))
      )
        record()
      visit(value, own)
      path.pop()
    }
  }
  visit(payload.view, payload.game.shape)
  return search
}

/** Looking up the link of every value would be slow, so only values among these ids are looked up. */
function idsNamed(payload: Payload, holds: (name: string) => boolean): Set<string> {
  const { game } = payload
  const ids = new Set<string>()
  for (const table of new Set(game.rulesOf('catalog').map((rule) => rule.table)))
    for (const entry of game.catalog.entries(table))
      if (holds(entryName(entry))) ids.add(payload.fold(String(entry.id)))
  for (const name of new Set(game.rulesOf('reference').map((rule) => rule.collection))) {
    const collection = game.collection(name)
    for (const [key, element] of payload.elementsOf(collection).byKey)
      if (holds(labelOf(payload, collection, element))) ids.add(key)
  }
  return ids
}
