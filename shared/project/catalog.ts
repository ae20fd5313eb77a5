import { z } from 'zod'
import { FORMAT_VERSION } from '../format'

const entrySchema = z.looseObject({
  id: z.union([z.string(), z.number()]).describe('As saves write it.'),
  name: z.string().optional().describe('What people see in place of the id.'),
  description: z.string().optional(),
  width: z.int().min(1).optional().describe('Grid cells across. The default is 1.'),
  height: z.int().min(1).optional().describe('Grid cells down. The default is 1.'),
  slots: z.array(z.string()).optional().describe('The slots that accept it.'),
})

export const catalogSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSION),
    tables: z
      .record(z.string(), z.array(entrySchema))
      .describe('Rules and views name a table, and may read any field of its entries.'),
  })
  .meta({ title: 'Preset Studio catalog (catalog.json)' })

export type CatalogFile = z.infer<typeof catalogSchema>
export type CatalogEntry = z.infer<typeof entrySchema>

export const EMPTY_CATALOG: CatalogFile = { formatVersion: FORMAT_VERSION, tables: {} }

export function entryName(entry: CatalogEntry): string {
  return entry.name ?? String(entry.id)
}

/** The game's static content, looked up by id. */
export class Catalog {
  private readonly tables: Map<string, CatalogEntry[]>
  private readonly indexes = new Map<string, Map<string, CatalogEntry>>()

  constructor(
    file: CatalogFile,
    private readonly ignoreCase: boolean,
  ) {
    this.tables = new Map(Object.entries(file.tables))
  }

  has(table: string): boolean {
    return this.tables.has(table)
  }

  entries(table: string): readonly CatalogEntry[] {
    return this.tables.get(table) ?? []
  }

  find(table: string, id: unknown): CatalogEntry | undefined {
    if (typeof id !== 'string' && typeof id !== 'number') return undefined
    const index = this.indexOf(table)
    return index.get(String(id)) ?? (this.ignoreCase ? index.get(String(id).toLowerCase()) : undefined)
  }

  /** The entry's name, or the id itself where the catalog lacks it. */
  nameOf(table: string, id: unknown): string {
    const entry = this.find(table, id)
    return entry ? entryName(entry) : String(id)
  }

  private indexOf(table: string): Map<string, CatalogEntry> {
    let index = this.indexes.get(table)
    if (!index) {
      index = new Map()
      // The exact spelling is indexed too, which spares most look-ups the lower-casing.
      for (const entry of this.ignoreCase ? this.entries(table) : [])
        index.set(String(entry.id).toLowerCase(), entry)
      for (const entry of this.entries(table)) index.set(String(entry.id), entry)
      this.indexes.set(table, index)
    }
    return index
  }
}
