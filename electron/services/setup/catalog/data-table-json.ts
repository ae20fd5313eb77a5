import { StudioError } from '#shared/base/errors'
import { listOf } from '#shared/base/wording'
import { JsonDocument } from '#shared/json/document'
import type { JsonNode } from '#shared/json/node'
import { isInexact } from '#shared/json/number'
import type { Path } from '#shared/json/pointer'
import { positionFinder } from '#shared/json/position'
import { isObject, type JsonValue } from '#shared/json/value'
import { headingRole, isTextColumn } from './columns'
import { ID_HEADING, ROW_NAME_HEADING, type Row, type Sheet } from './rows'
import { readUnrealText, unwrapTags } from './unreal-text'

const WRAPPER_FIELD = /^(rows|data|entries|records|items)$/i

/**
 * Reads an array of rows, as Unreal exports a DataTable, or an object of rows by id. Either may be a field of a
 * wrapper, beside the `Defaults` that rows leave out. `table` picks among several such fields.
 */
export function readDataTableJson(text: string, table: string | undefined): Sheet {
  const document = JsonDocument.parse(text)
  const positionOf = positionFinder(text)
  const { path, node: list, wrapper } = findRows(document.root, [], table)
  const defaultRow = wrapper?.at(['defaults'], true)
  const defaults = defaultRow?.kind === 'object' ? cellsOf(defaultRow) : []
  const rows = list.members.flatMap(({ key, node }, index): Row[] => {
    // A table that is indexed by id has gaps.
    if (node.kind === 'null') return []
    const { line } = positionOf(document.locate([...path, key ?? index]).start)
    if (node.kind !== 'object') {
      throw new StudioError('unreadable', `Line ${line} should start a row, which is a JSON object.`, {
        line,
      })
    }
    const cells = new Map([
      ...(key === undefined ? [] : [[ROW_NAME_HEADING, key] as const]),
      ...cellsOf(node),
    ])
    for (const [column, value] of defaults) cells.set(column, withDefault(cells.get(column), value))
    return [{ line, cells }]
  })
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))]
  const notes = wrapper
    ? [`The rows are those of "${path.at(-1)}"${defaults.length > 0 ? ', filled in from the defaults' : ''}.`]
    : []
  return { format: 'json', columns, idColumn: rowNameIn(columns), rows, notes }
}

/** Unreal writes the row's name first, as "Name". A tool that sorts keys moves it. */
function rowNameIn(columns: readonly string[]): string | undefined {
  const [first = ''] = columns
  if (first === 'Name' || ID_HEADING.test(first)) return first
  const hasIds = columns.some((column) => headingRole(column) === 'id')
  return !hasIds && columns.includes('Name') ? 'Name' : undefined
}

function findRows(
  node: JsonNode,
  path: Path,
  table: string | undefined,
): { node: JsonNode; path: Path; wrapper?: JsonNode } {
  if (node.kind === 'array') {
    // Tools that dump an asset put it in a list of its own.
    const only = node.members.length === 1 ? node.members[0]?.node : undefined
    const rows = only?.at(['Rows'])
    return only && rows && holdsRows(rows) ? findRows(only, [...path, 0], table) : { node, path }
  }
  const fields = node.members.map(({ key = '', node: field }) => ({ key, field }))
  const mayBeRows = fields.every(({ field }) => field.kind === 'object' || field.kind === 'null')
  const lists = fields.filter(({ key, field }) => holdsRows(field) && !/^defaults$/i.test(key))
  const found =
    lists.find(({ key }) => key.toLowerCase() === table?.toLowerCase() && !mayBeRows) ??
    lists.find(({ key }) => /^rows$/i.test(key)) ??
    (lists.length === 1 ? lists.find(({ key }) => !mayBeRows || WRAPPER_FIELD.test(key)) : undefined)
  if (found) return { node: found.field, path: [...path, found.key], wrapper: node }
  if (mayBeRows || lists.length === 0) return { node, path }
  const names = listOf(
    lists.map(({ key }) => key),
    'and',
    30,
  )
  throw new StudioError('usage', `This file holds several tables: ${names}. Name one as the table (--table).`)
}

function holdsRows(node: JsonNode): boolean {
  const kinds = node.isContainer ? node.members.map((member) => member.node.kind) : []
  return kinds.includes('object') && kinds.every((kind) => kind === 'object' || kind === 'null')
}

function cellsOf(row: JsonNode): [string, JsonValue][] {
  return row.members.map(({ key: column = '', node }) => {
    const value = readCell(node)
    return [
      column,
      isTextColumn(column) && node.kind === 'string' && typeof value !== 'string' ? node.value : value,
    ]
  })
}

/** A struct may give only the members that differ. */
function withDefault(value: JsonValue | undefined, fallback: JsonValue): JsonValue {
  if (value === undefined) return fallback
  return isObject(value) && isObject(fallback) ? { ...fallback, ...value } : value
}

function readCell(node: JsonNode): JsonValue {
  if (node.kind === 'array') return node.members.map((member) => readCell(member.node))
  if (node.kind === 'object') {
    return unwrapTags(Object.fromEntries(node.members.map(({ key, node: field }) => [key, readCell(field)])))
  }
  const { value } = node
  if (isInexact(value)) return node.text
  return typeof value === 'string' ? readUnrealText(value) : value
}
