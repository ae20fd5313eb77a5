import { fromPointer, type Path } from './pointer'
import { childAt, isContainer, resolveStep, type JsonValue } from './value'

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
  const { value } = parent
  if (Array.isArray(value)) return value.map((child, step) => ({ value: child, step, parent }))
  if (!isContainer(value)) return []
  return Object.keys(value).map((step) => ({ value: childAt(value, step), step, parent }))
}

/** A JSON Pointer in which a step may be `*` or `**`: how a project names places in a save. */
export class Pattern {
  readonly steps: readonly string[]

  constructor(
    readonly source: string,
    readonly ignoreCase: boolean,
  ) {
    this.steps = fromPointer(source)
  }

  select(from: Match): Match[] {
    const found: Match[] = []
    this.collect(from, 0, found)
    return found
  }

  /** Follows a pattern that has no wildcards. */
  first(from: Match): Match | undefined {
    let at: Match | undefined = from
    for (const step of this.steps) at &&= this.descend(at, step)
    return at
  }

  matches(path: Path, depth = 0, position = 0): boolean {
    const step = this.steps[position]
    if (step === undefined) return depth === path.length
    if (step === ANY_DEPTH) {
      return (
        this.matches(path, depth, position + 1) ||
        (depth < path.length && this.matches(path, depth + 1, position))
      )
    }
    return (
      depth < path.length &&
      this.accepts(step, String(path[depth])) &&
      this.matches(path, depth + 1, position + 1)
    )
  }

  /** Whether `path` is a place that this pattern selects, or lies inside one. */
  covers(path: Path): boolean {
    for (let length = 0; length <= path.length; length++) if (this.matches(path.slice(0, length))) return true
    return false
  }

  accepts(step: string, key: string): boolean {
    return step === ANY || step === key || (this.ignoreCase && step.toLowerCase() === key.toLowerCase())
  }

  private descend(parent: Match, wanted: string): Match | undefined {
    const step = resolveStep(parent.value, wanted, this.ignoreCase)
    return step === undefined ? undefined : { value: childAt(parent.value, step), step, parent }
  }

  private collect(at: Match, position: number, found: Match[]): void {
    const step = this.steps[position]
    if (step === undefined) found.push(at)
    else if (step === ANY) for (const child of childrenOf(at)) this.collect(child, position + 1, found)
    else if (step === ANY_DEPTH) {
      this.collect(at, position + 1, found)
      for (const child of childrenOf(at)) this.collect(child, position, found)
    } else {
      const child = this.descend(at, step)
      if (child) this.collect(child, position + 1, found)
    }
  }
}
