import type { Failure } from '../../base/errors'

/** One place that answers a query. */
export interface Hit {
  /** In the game's words, such as "Emberfall › Remnant". */
  place: string
  /** A JSON Pointer into the payload. Absent for a hit on the card. */
  path?: string
  subject?: string
}

export interface FoundPreset {
  name: string
  displayName: string
  /** The first few places; `count` has the number of all. */
  hits: Hit[]
  count: number
}

export interface Searched {
  searched: number
  /** Presets that could not be searched. */
  unreadable: { name: string; error: Failure }[]
}

export interface FindReport extends Searched {
  presets: FoundPreset[]
  /** How many presets each plain term matches alone. This shows which term left a search without results. */
  terms: { text: string; presets: number }[]
}

export interface TableCoverage {
  table: string
  covered: (string | number)[]
  uncovered: (string | number)[]
  /** How many presets hold each covered id. */
  presets: Record<string, number>
}

export interface CoverageReport extends Searched {
  tables: TableCoverage[]
}

/** The query for exactly the places that hold a catalog id. */
export function idQuery(table: string, id: string | number): string {
  return `@${table}/${id}`
}
