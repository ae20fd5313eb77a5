import type { Path } from '../json/pointer'

/** Values by path. A node exists for every ancestor, so "is there anything below?" is one look-up. */
export class PathTree<Value> {
  value: Value | undefined
  private readonly children = new Map<string, PathTree<Value>>()

  constructor(private readonly ignoreCase: boolean) {}

  get isLeaf(): boolean {
    return this.children.size === 0
  }

  child(step: string | number): PathTree<Value> | undefined {
    return this.isLeaf ? undefined : this.children.get(this.fold(step))
  }

  at(path: Path): PathTree<Value> | undefined {
    return path.reduce<PathTree<Value> | undefined>((node, step) => node?.child(step), this)
  }

  /** Makes the node at `path`, and returns every node from the root down to it. */
  grow(path: Path): PathTree<Value>[] {
    const nodes: PathTree<Value>[] = [this]
    for (const step of path) {
      const parent = nodes.at(-1) ?? this
      const node = parent.child(step) ?? new PathTree<Value>(this.ignoreCase)
      parent.children.set(this.fold(step), node)
      nodes.push(node)
    }
    return nodes
  }

  set(path: Path, value: Value): void {
    ;(this.grow(path).at(-1) ?? this).value = value
  }

  private fold(step: string | number): string {
    return this.ignoreCase ? String(step).toLowerCase() : String(step)
  }
}
