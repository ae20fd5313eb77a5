import { StudioError } from '#shared/base/errors'
import { JsonDocument } from '#shared/json/document'
import type { JsonNode } from '#shared/json/node'
import { isInexact } from '#shared/json/number'
import { positionFinder } from '#shared/json/position'
import type { JsonValue } from '#shared/json/value'
import { isTextColumn } from './columns'
import { ID_HEADING, ROW_NAME_HEADING, type Row, type Sheet } from './rows'
import { readUnrealText, unwrapTags } from './unreal-text'

/** Reads an array of rows, as Unreal exports a DataTable, or an object of rows by id. */
export function readDataTableJson(text: string): Sheet {
  const document = JsonDocument.parse(text)
  const positionOf = positionFinder(text)
  const rows = document.root.members.map(({ key, node }, index): Row => {
    const { line } = positionOf(document.locate([key ?? index]).start)
    if (node.kind !== 'object') {
      throw new StudioError('unreadable', `Line ${line} should start a row, which is a JSON object.`, {
        line,
      })
    }
    const cells = new Map<string, JsonValue>(key === undefined ? [] : [[ROW_NAME_HEADING, key]])
    for (const { key: column = '', node: cell } of node.members) {
      const value = readCell(cell)
      cells.set(
        column,
        isTextColumn(column) && cell.kind === 'string' && typeof value !== 'string' ? cell.value : value,
      )
    }
    return { line, cells }
  })
  const columns = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))]
  // Unreal writes the row's name first, as "Name".
  const isRowName = columns[0] === 'Name' || ID_HEADING.test(columns[0] ?? '')
  return { format: 'json', columns, idColumn: isRowName ? columns[0] : undefined, rows, notes: [] }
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
