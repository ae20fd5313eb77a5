import { StudioError } from '#shared/base/errors'
import { truncate } from '#shared/base/wording'
import type { CatalogEntry } from '#shared/formats/project/catalog'
import { catalogSchema } from '#shared/formats/project/catalog-format'
import { isContainer, isObject, setOwn, valueAt, type JsonObject, type JsonValue } from '#shared/json/value'
import { SIZE_FIELD } from './columns'
import type { Row } from './rows'

const entrySchema = catalogSchema.shape.tables.valueType.element

/** Turns rows into catalog entries, refusing any that has no id, repeats one or would break the catalog. */
export function toEntries(
  rows: readonly Row[],
  fields: ReadonlyMap<string, string>,
  ignoreCase: boolean,
): CatalogEntry[] {
  const lineOfId = new Map<string, number>()
  return rows.map(({ line, cells }) => {
    const refuse = (problem: string): StudioError =>
      new StudioError('unreadable', `Line ${line} ${problem}.`, { line })
    const entry: JsonObject = { id: '' }
    for (const [column, value] of cells) fill(entry, fields.get(column) ?? '', value)
    if (entry.id === '' || isContainer(entry.id)) throw refuse('has no id')
    const id = ignoreCase ? String(entry.id).toLowerCase() : String(entry.id)
    if (lineOfId.has(id)) throw refuse(`repeats the id "${entry.id}" of line ${lineOfId.get(id)}`)
    lineOfId.set(id, line)
    const field = entrySchema.safeParse(entry).error?.issues[0]?.path[0]
    if (field === undefined) return entry as CatalogEntry
    throw refuse(`cannot have ${truncate(JSON.stringify(entry[String(field)]))} as its ${String(field)}`)
  })
}

function fill(entry: JsonObject, field: string, value: JsonValue): void {
  if (field === '' || value === '' || value === null) return
  if (field === SIZE_FIELD && isObject(value)) {
    fill(entry, 'width', valueAt(value, ['x'], true) ?? null)
    fill(entry, 'height', valueAt(value, ['y'], true) ?? null)
  } else if (field === 'slots') {
    const slots = typeof value === 'string' ? value.split(/\s*[,;|]\s*/) : [value].flat()
    entry.slots = slots.filter((slot) => slot !== '' && slot !== 'None')
  } else setOwn(entry, field, value)
}
