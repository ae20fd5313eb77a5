import { z } from 'zod'
import { FORMAT_VERSIONS } from '../format'

export const entrySchema = z.looseObject({
  id: z.union([z.string(), z.number()]).describe('As saves write it.'),
  name: z.string().optional().describe('What people see in place of the id.'),
  description: z.string().optional(),
  width: z.int().min(1).optional().describe('Grid cells across. The default is 1.'),
  height: z.int().min(1).optional().describe('Grid cells down. The default is 1.'),
  slots: z.array(z.string()).optional().describe('The slots that accept it.'),
})

export const catalogSchema = z
  .looseObject({
    formatVersion: z.literal(FORMAT_VERSIONS.catalog),
    tables: z
      .record(z.string(), z.array(entrySchema))
      .describe('Rules and views name a table, and may read any field of its entries.'),
    redirects: z
      .record(z.string(), z.record(z.string(), z.string()))
      .optional()
      .describe('By table: each id that was renamed, and the id that its entry has now.'),
  })
  .meta({ title: 'Preset Studio catalog (catalog.json)' })
