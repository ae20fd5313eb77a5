import type { z } from 'zod'
import { StudioError } from '../../base/errors'
import { listOf } from '../../base/wording'
import { FORMAT_VERSIONS } from '../format'
import type { catalogSchema, entrySchema } from './catalog-format'

export type CatalogFile = z.infer<typeof catalogSchema>
export type CatalogEntry = z.infer<typeof entrySchema>

export const EMPTY_CATALOG: CatalogFile = { formatVersion: FORMAT_VERSIONS.catalog, tables: {} }

export function entryName(entry: CatalogEntry): string {
  return entry.name ?? String(entry.id)
}

/** One table of the catalog, looked up by id. */
export class CatalogTable {
  private readonly byId = new Map<string, CatalogEntry>()
  private readonly byOldId = new Map<string, CatalogEntry | undefined>()

  constructor(
    entries: readonly CatalogEntry[],
    private readonly ignoreCase: boolean,
    redirects: Record<string, string> = {},
  ) {
    for (const entry of ignoreCase ? entries : []) this.byId.set(String(entry.id).toLowerCase(), entry)
    // The exact spelling is indexed too, which spares most look-ups the lower-casing.
    for (const entry of entries) this.byId.set(String(entry.id), entry)
    for (const [old, now] of Object.entries(redirects))
      if (!this.own(old)) this.byOldId.set(ignoreCase ? old.toLowerCase() : old, this.own(now))
  }

  /** The entry that has this id, or had it before a rename. */
  find(id: unknown): CatalogEntry | undefined {
    return this.own(id) ?? this.redirectOf(id)
  }

  redirectOf(id: unknown): CatalogEntry | undefined {
    if (this.byOldId.size === 0 || (typeof id !== 'string' && typeof id !== 'number')) return undefined
    return this.byOldId.get(this.ignoreCase ? String(id).toLowerCase() : String(id))
  }

  oldIdsOf(entry: CatalogEntry): string[] {
    return [...this.byOldId].flatMap(([id, now]) => (now === entry ? id : []))
  }

  /** The entry that has this id today. */
  own(id: unknown): CatalogEntry | undefined {
    if (typeof id !== 'string') return typeof id === 'number' ? this.own(String(id)) : undefined
    return this.byId.get(id) ?? (this.ignoreCase ? this.byId.get(id.toLowerCase()) : undefined)
  }
}

/** The game's static content. */
export class Catalog {
  private readonly lists: Map<string, CatalogEntry[]>
  private readonly redirects: Map<string, Record<string, string>>
  private readonly tables = new Map<string, CatalogTable>()

  constructor(
    file: CatalogFile,
    private readonly ignoreCase: boolean,
  ) {
    this.lists = new Map(Object.entries(file.tables))
    this.redirects = new Map(Object.entries(file.redirects ?? {}))
  }

  get tableNames(): string[] {
    return [...this.lists.keys()]
  }

  /** For a name that a user gave. */
  assertHas(table: string): void {
    if (this.has(table)) return
    const known = listOf(this.tableNames, 'and', 20) || 'none'
    throw new StudioError('usage', `The catalog has no table "${table}". It has ${known}.`)
  }

  hasRedirects(table: string): boolean {
    return this.redirects.has(table)
  }

  has(table: string): boolean {
    return this.lists.has(table)
  }

  entries(table: string): readonly CatalogEntry[] {
    return this.lists.get(table) ?? []
  }

  table(name: string): CatalogTable {
    let table = this.tables.get(name)
    if (!table)
      this.tables.set(
        name,
        (table = new CatalogTable(this.entries(name), this.ignoreCase, this.redirects.get(name))),
      )
    return table
  }

  find(table: string, id: unknown): CatalogEntry | undefined {
    return this.table(table).find(id)
  }

  /** The entry's name, or the id itself where the catalog lacks it. */
  nameOf(table: string, id: unknown): string {
    const entry = this.find(table, id)
    return entry ? entryName(entry) : String(id)
  }
}
