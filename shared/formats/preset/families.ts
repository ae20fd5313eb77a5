import { groupBy } from '../../base/group-by'
import { nameKey } from './name'
import type { PresetSummary } from './stored'

/** Where a variant's `basedOn` leads. Only a `sound` link is followed. */
export type Link =
  | { state: 'sound'; base: string }
  | { state: 'missing' | 'deleted'; base: string }
  | { state: 'cycle'; base: string; members: string[] }

/** Who is a variant of whom, from the library's cards alone. */
export class Families {
  private readonly links = new Map<string, Link>()
  private readonly variants: Map<string, [string, Link][]>

  constructor(presets: readonly PresetSummary[]) {
    const linked = presets.filter(({ card }) => card?.basedOn !== undefined)
    // As in `findByName`, a name beats an alias.
    const holders = new Map(
      (linked.length > 0 ? presets : [])
        .flatMap(({ name, card }) => (card?.aliases ?? []).map((alias) => [nameKey(alias), name] as const))
        .reverse()
        .concat(presets.map(({ name }) => [nameKey(name), name] as const)),
    )
    for (const { name, card: { basedOn = '', baseDeleted } = {} } of linked) {
      const base = baseDeleted === undefined ? holders.get(nameKey(basedOn)) : undefined
      const state = base ? 'sound' : baseDeleted === undefined ? 'missing' : 'deleted'
      this.links.set(name, { state, base: base ?? basedOn })
    }
    this.markCycles()
    this.variants = groupBy(this.links, ([name]) => this.baseOf(name))
  }

  get isEmpty(): boolean {
    return this.links.size === 0
  }

  /** Nothing for a preset that is no variant. */
  linkOf(name: string): Link | undefined {
    return this.links.get(name)
  }

  baseOf(name: string): string | undefined {
    const link = this.links.get(name)
    return link?.state === 'sound' ? link.base : undefined
  }

  /** Its own variants, without theirs. */
  variantsOf(name: string): string[] {
    return this.variants.get(name)?.map(([variant]) => variant) ?? []
  }

  /** Its base first. */
  ancestorsOf(name: string): string[] {
    const ancestors = []
    for (let base = this.baseOf(name); base !== undefined; base = this.baseOf(base)) ancestors.push(base)
    return ancestors
  }

  /** The presets and their variants down the chain, each after its base. */
  withDescendants(names: readonly string[]): string[] {
    const reached = new Set(names)
    for (const name of reached) for (const variant of this.variantsOf(name)) reached.add(variant)
    const ordered = new Set([...reached].filter((name) => !reached.has(this.baseOf(name) ?? '')))
    for (const name of ordered) for (const variant of this.variantsOf(name)) ordered.add(variant)
    return [...ordered]
  }

  private markCycles(): void {
    const seen = new Set<string>()
    for (const start of this.links.keys()) {
      const chain: string[] = []
      let name: string | undefined = start
      for (; name !== undefined && !seen.has(name); name = this.baseOf(name)) {
        seen.add(name)
        chain.push(name)
      }
      const members = name !== undefined && chain.includes(name) ? chain.slice(chain.indexOf(name)) : []
      for (const member of members)
        this.links.set(member, { state: 'cycle', base: this.baseOf(member) ?? member, members })
    }
  }
}
