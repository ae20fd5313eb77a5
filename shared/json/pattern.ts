import { fromPointer, toPointer, type Path } from './pointer'
import { childAt, isContainer, isObject, resolveStep, valueAt, type JsonValue } from './value'

/** Any one key or index. */
export const ANY = '*'
/** Any number of levels, none included. */
export const ANY_DEPTH = '**'

/** A value that a pattern selected. Its path is worked out only when somebody asks. */
export interface Match {
  readonly value: JsonValue
  readonly step: string | number
  readonly parent: Match | undefined
}

export function rootMatch(value: JsonValue): Match {
  return { value, step: '', parent: undefined }
}

export function pathOf(match: Match): Path {
  const path: (string | number)[] = []
  for (let at = match; at.parent; at = at.parent) path.push(at.step)
  return path.reverse()
}

export function childrenOf(parent: Match): Match[] {
  return addChildren(parent, [])
}

/** A JSON Pointer in which a step may be `*` or `**`: how a project names places in a save. */
export class Pattern {
  readonly steps: readonly string[]
  private readonly foldedSteps: readonly string[]
  private readonly prefixes: readonly string[]
  private readonly hasWildcards: boolean
  private readonly hasAnyDepth: boolean

  constructor(
    readonly source: string,
    readonly ignoreCase: boolean,
  ) {
    this.steps = fromPointer(source)
    this.foldedSteps = this.steps.map((step) => step.toLowerCase())
    this.hasAnyDepth = this.steps.includes(ANY_DEPTH)
    this.hasWildcards = this.hasAnyDepth || this.steps.includes(ANY)
    this.prefixes = this.steps.map((_, index) => toPointer(this.steps.slice(0, index + 1)))
  }

  /** Selects the matches below `from`. `reached` caches the matches of each prefix, for patterns that share one. */
  select(from: Match, reached?: Map<string, readonly Match[]>): Match[] {
    if (!this.hasWildcards) {
      const only = this.first(from)
      return only ? [only] : []
    }
    let matches: readonly Match[] = [from]
    for (const [index, prefix] of this.prefixes.entries()) {
      const known = reached?.get(prefix)
      matches = known ?? this.advance(matches, this.steps[index] as string)
      if (!known) reached?.set(prefix, matches)
    }
    return matches.slice()
  }

  /** Whether `test` holds for any value that the pattern selects in `value`. It builds no matches, so it is far cheaper than `select`. */
  some(value: JsonValue, test: (selected: JsonValue) => boolean, position = 0): boolean {
    const step = this.steps[position]
    if (step === undefined) return test(value)
    if (step === ANY_DEPTH && this.some(value, test, position + 1)) return true
    if (typeof value !== 'object' || value === null) return false
    if (step !== ANY && step !== ANY_DEPTH) {
      const child = ownChild(value, step) ?? valueAt(value, [step], this.ignoreCase)
      return child !== undefined && this.some(child, test, position + 1)
    }
    const next = step === ANY ? position + 1 : position
    for (const child of Array.isArray(value) ? value : Object.values(value))
      if (this.some(child, test, next)) return true
    return false
  }

  /** Follows a pattern that has no wildcards. */
  first(from: Match): Match | undefined {
    let at: Match | undefined = from
    for (const step of this.steps) at &&= this.descend(at, step)
    return at
  }

  matches(path: Path): boolean {
    return (this.hasAnyDepth || path.length === this.steps.length) && this.matchesFrom(path, 0, 0)
  }

  /** Whether `path` is a place that this pattern selects, or lies inside one. */
  covers(path: Path): boolean {
    for (let length = 0; length <= path.length; length++) if (this.matches(path.slice(0, length))) return true
    return false
  }

  private matchesFrom(path: Path, depth: number, position: number): boolean {
    const step = this.steps[position]
    if (step === undefined) return depth === path.length
    if (step === ANY_DEPTH) {
      return (
        this.matchesFrom(path, depth, position + 1) ||
        (depth < path.length && this.matchesFrom(path, depth + 1, position))
      )
    }
    return (
      depth < path.length &&
      (step === ANY || this.accepts(position, String(path[depth]))) &&
      this.matchesFrom(path, depth + 1, position + 1)
    )
  }

  private accepts(position: number, key: string): boolean {
    return (
      this.steps[position] === key || (this.ignoreCase && this.foldedSteps[position] === key.toLowerCase())
    )
  }

  private descend(parent: Match, wanted: string): Match | undefined {
    const value = ownChild(parent.value, wanted)
    if (value !== undefined) return { value, step: wanted, parent }
    const step = resolveStep(parent.value, wanted, this.ignoreCase)
    return step === undefined ? undefined : { value: childAt(parent.value, step), step, parent }
  }

  private advance(parents: readonly Match[], step: string): Match[] {
    const found: Match[] = []
    for (const parent of parents) {
      if (step === ANY) addChildren(parent, found)
      else if (step === ANY_DEPTH) addSubtree(parent, found)
      else {
        const child = this.descend(parent, step)
        if (child) found.push(child)
      }
    }
    return found
  }
}

/**
 * The fast path for a key in its exact spelling. Inherited properties are ruled out: they are functions, or
 * `__proto__`.
 */
function ownChild(parent: JsonValue, key: string): JsonValue | undefined {
  const child = isObject(parent) && key !== '__proto__' ? parent[key] : undefined
  return typeof child === 'function' ? undefined : child
}

function addChildren(parent: Match, found: Match[]): Match[] {
  const { value } = parent
  if (Array.isArray(value)) {
    for (let step = 0; step < value.length; step++)
      found.push({ value: value[step] as JsonValue, step, parent })
  } else if (isContainer(value)) {
    for (const step of Object.keys(value)) found.push({ value: childAt(value, step), step, parent })
  }
  return found
}

function addSubtree(match: Match, found: Match[]): void {
  found.push(match)
  for (const child of childrenOf(match)) addSubtree(child, found)
}

/** A map whose keys are places in a value. Two matches of one place are different objects, but find one entry. */
export class PlaceMap<Entry> {
  /** A list's entries are in an array, which is several times faster than a map. */
  private readonly byContainer = new Map<JsonValue | undefined, { list: Entry[]; map: Map<string, Entry> }>()

  get({ parent, step }: Match): Entry | undefined {
    const siblings = this.byContainer.get(parent?.value)
    return typeof step === 'number' ? siblings?.list[step] : siblings?.map.get(step)
  }

  set({ parent, step }: Match, entry: Entry): void {
    let siblings = this.byContainer.get(parent?.value)
    if (!siblings) this.byContainer.set(parent?.value, (siblings = { list: [], map: new Map() }))
    if (typeof step === 'number') siblings.list[step] = entry
    else siblings.map.set(step, entry)
  }
}
