import { StudioError } from '#shared/base/errors'
import { camelCase, listOf } from '#shared/base/wording'
import type { CatalogImportOptions } from '#shared/setup/catalog-import'
import { GAME_WORD, ID_HEADING, type Sheet } from './rows'

/** A column that gives `width` and `height` at once, as Unreal's FIntPoint does. */
export const SIZE_FIELD = 'size'

/** What exports call the fields that the studio itself reads. */
const USUAL_NAMES: [string, RegExp][] = [
  ['name', /^(display|item|ui)name$|^(name|title|label)$/],
  ['description', /^(item)?desc(ription)?$|^(devcomment|tooltip)$/],
  ['width', /^(grid|inventory)?(width|sizex)$/],
  ['height', /^(grid|inventory)?(height|sizey)$/],
  [SIZE_FIELD, /^(grid|inventory)size$/],
  ['slots', /^(equip|equipment|allowed|valid)?slot(s|tags?)?$/],
]

const ITEM_ID = /^(item|row|entry|unique|template)?(id|code)$/
const OTHER_HEADING = /^(type|category|kind|class|rarity|icon|price|cost|value|weight|level|maxstack)$/

/** What a cell would mean as a heading, if it is a usual one. */
export function headingRole(cell: string): string | undefined {
  if (ID_HEADING.test(cell) || ITEM_ID.test(plain(cell))) return 'id'
  return usualField(cell) ?? OTHER_HEADING.exec(plain(cell))?.[0]
}

export function isTextColumn(column: string): boolean {
  return ['name', 'description'].includes(usualField(column) ?? '')
}

export function chooseIdColumn(
  { columns, idColumn }: Pick<Sheet, 'columns' | 'idColumn'>,
  { id }: CatalogImportOptions,
): string {
  if (id !== undefined) return columnNamed(columns, id)
  const [first = ''] = columns
  return (
    idColumn ??
    columns.find((column) => ID_HEADING.test(column) && !GAME_WORD.test(column)) ??
    (headingRole(first) === 'id' ? first : columns.find((column) => headingRole(column) === 'id')) ??
    first
  )
}

/** The catalog field that each column fills; "" leaves a column out. `known` are the table's present fields. */
export function mapColumns(
  sheet: Sheet,
  known: readonly string[],
  options: CatalogImportOptions,
): Map<string, string> {
  const fields = new Map(
    Object.entries(options.columns ?? {}).map(([name, field]) => [columnNamed(sheet.columns, name), field]),
  )
  fields.set(chooseIdColumn(sheet, options), 'id')
  for (const column of sheet.columns) {
    if (fields.has(column)) continue
    const taken = new Set(fields.values())
    const candidates = [
      known.find((field) => plain(field) === plain(column)),
      usualField(column),
      known.find((field) => /[A-Z]/.test(field) && plain(column) === `${plain(field)}size`),
      fieldNameOf(column),
    ]
    fields.set(column, candidates.find((field) => field && !taken.has(field)) ?? '')
  }
  return new Map(sheet.columns.map((column) => [column, fields.get(column) ?? '']))
}

/** "MaxStack", "max stack" and "MAX_STACK" all become "maxStack". */
export function fieldNameOf(name: string): string {
  const words =
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? []
  return camelCase(words)
}

function columnNamed(columns: readonly string[], name: string): string {
  const column = columns.find((each) => each === name) ?? columns.find((each) => plain(each) === plain(name))
  if (column !== undefined) return column
  throw new StudioError(
    'usage',
    `There is no column "${name}". The columns are ${listOf(columns, 'and', 30)}.`,
  )
}

function usualField(column: string): string | undefined {
  return USUAL_NAMES.find(([, names]) => names.test(plain(column)))?.[0]
}

function plain(name: string): string {
  return fieldNameOf(name).toLowerCase()
}
