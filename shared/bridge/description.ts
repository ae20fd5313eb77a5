import { inFile, StudioError } from '../base/errors'
import { firstRepeat } from '../base/group-by'
import { mistakeAt, parseFormat } from '../formats/format'
import type { CatalogFile } from '../formats/project/catalog'
import { catalogSchema } from '../formats/project/catalog-format'
import { assertNesting, parseJson } from '../json/parse'
import { isObject, type JsonValue } from '../json/value'
import { modernize } from '../schema/dialects'
import type { BridgeResult } from './protocol'

/** A game's answer to `describe`, read and checked. */
export interface Description {
  /** `value` is in the dialect that the studio reads. */
  schema?: { text: string; value: JsonValue } | undefined
  catalog?: Pick<CatalogFile, 'tables' | 'redirects'> | undefined
}

const describedCatalogSchema = catalogSchema.partial({ formatVersion: true })

export function parseDescription({ schema, catalog }: BridgeResult<'describe'>): Description {
  if (!schema && !catalog)
    throw new StudioError('unreadable', 'The game describes neither a schema nor a catalog.')
  return {
    schema: schema ? inFile("The game's schema", () => parseSchema(schema)) : undefined,
    catalog: catalog ? inFile("The game's catalog", () => parseCatalog(catalog)) : undefined,
  }
}

function parseSchema(text: string): Description['schema'] {
  const value = parseJson(text)
  assertNesting(value)
  if (!isObject(value)) throw new StudioError('unreadable', 'A JSON Schema must be an object.')
  modernize(value)
  return { text, value }
}

function parseCatalog(text: string): Description['catalog'] {
  const { tables, redirects } = parseFormat(describedCatalogSchema, text)
  for (const [table, entries] of Object.entries(tables)) {
    const repeat = firstRepeat(entries, ({ id }) => String(id))
    if (repeat)
      throw mistakeAt(text, ['tables', table, entries.indexOf(repeat), 'id'], 'is that of an earlier entry')
  }
  return { tables, redirects }
}
