// The rows and columns of the list, table and tree widgets.

import { capitalize, humanize } from '../../base/wording'
import type { WidgetOf } from '../../formats/project/views'
import { childrenOf, pathOf, type Match } from '../../json/pattern'
import { fromPointer, startsWith, toPointer, type Path } from '../../json/pointer'
import { isContainer } from '../../json/value'
import { describeValue } from '../../payload/naming'
import type { Payload } from '../../payload/payload'
import { placesOf } from '../../payload/places'
import { insertElement, isMap, nameOf, nounAt } from '../elements'
import { fieldAt, fieldIn, stepsOf, type Field } from '../field'
import { GestureBuilder, type Gesture, type Refusal } from '../gesture'
import { tagsOf, type Tag } from './states'

export type RowsWidget = WidgetOf<'list' | 'table' | 'tree'>

export interface Row {
  /** Absent for a catalog entry that a list does not hold. */
  element: Match | undefined
  tag?: Tag
  parent?: Row | undefined
  depth: number
  hasChildren: boolean
}

export interface Column {
  field: string
  title: string
}

const MAX_DEFAULT_COLUMNS = 6

/** Every row, a tree's parents before their children. */
export function rowsOf(payload: Payload, widget: RowsWidget): Row[] {
  if (widget.type === 'list') {
    return tagsOf(payload, [payload.game.collection(widget.collection)]).flatMap((tag) =>
      (tag.mentions.length > 0 ? tag.mentions : [undefined]).map((mention) => ({
        element: mention?.element,
        tag,
        depth: 0,
        hasChildren: false,
      })),
    )
  }
  const rows: Row[] = []
  const visit = (lists: readonly Match[], parent?: Row): void => {
    for (const element of lists.flatMap(childrenOf)) {
      const row: Row = { element, parent, depth: parent ? parent.depth + 1 : 0, hasChildren: false }
      if (parent) parent.hasChildren = true
      rows.push(row)
      if (widget.type === 'tree')
        visit(
          widget.children.flatMap((list) => payload.select(list, element)),
          row,
        )
    }
  }
  visit(payload.select(widget.path))
  return rows
}

export function rowId({ element, tag }: Row): string {
  if (!tag) return element ? toPointer(pathOf(element)) : ''
  return element && element !== tag.mentions[0]?.element ? `${tag.id} ${element.step}` : tag.id
}

/** The lists that hold the top rows. */
export function listsOf(payload: Payload, widget: RowsWidget): Path[] {
  return placesOf(
    payload,
    widget.type === 'list' ? payload.game.collection(widget.collection).path : widget.path,
  )
}

export function columnsOf(payload: Payload, widget: RowsWidget, rows: readonly Row[]): Column[] {
  const [list = []] = listsOf(payload, widget)
  // The levels of a tree may differ, so the columns come from the first row of each.
  const samples = [0, 1, 2].flatMap((depth) => {
    const element = rows.find((row) => row.depth === depth && row.element)?.element
    return element ? fieldAt(payload, pathOf(element)) : []
  })
  if (samples.length === 0) samples.push(fieldAt(payload, [...list, isMap(payload, list) ? '' : 0]))
  const fields =
    widget.columns ??
    [...new Set(samples.flatMap((sample) => plainFields(sample, widget)))].slice(0, MAX_DEFAULT_COLUMNS)
  return fields.map((field) => {
    if (field === '') return { field, title: samples[0]?.declared.title ?? capitalize(nounAt(payload, list)) }
    const candidates = samples.map((sample) => fieldIn(sample, field))
    return {
      field,
      title: candidates.find(({ isNamed }) => isNamed)?.title ?? humanize(fromPointer(field).at(-1) ?? ''),
    }
  })
}

export function rowLabel(payload: Payload, widget: RowsWidget, { element, tag }: Row): string {
  if (tag || !element) return tag?.name ?? ''
  for (const path of (widget.type === 'tree' && widget.label) || []) {
    const label = payload.field(element, path)
    if (label && !isContainer(label.value) && label.value !== '') return describeValue(payload, label)
  }
  return nameOf(payload, element)
}

/** A cell as people read it, for sorting and searching. */
export function cellValue(payload: Payload, { element }: Row, field: string): string | number {
  const cell = element && payload.field(element, field)
  if (!cell || isContainer(cell.value)) return ''
  return typeof cell.value === 'number' && !payload.game.linkAt(pathOf(cell))
    ? cell.value
    : describeValue(payload, cell)
}

/** The list inside a tree's row that takes new children. */
export function childListOf(payload: Payload, widget: WidgetOf<'tree'>, element: Match): Path | undefined {
  const row = fieldAt(payload, pathOf(element))
  const lists = widget.children.map((list) => fieldIn(row, list))
  return (lists.find(({ container }) => container) ?? lists.find(({ isNamed }) => isNamed))?.path
}

/** Moves a row of a tree, with all that it holds, into another row, or else to the top level. */
export function moveRowInto(
  payload: Payload,
  widget: WidgetOf<'tree'>,
  row: Row,
  parent: Row | undefined,
): Gesture | Refusal | undefined {
  const { element } = row
  if (!element) return undefined
  const name = rowLabel(payload, widget, row)
  const list = parent?.element ? childListOf(payload, widget, parent.element) : listsOf(payload, widget)[0]
  const from = pathOf(element)
  const home = from.slice(0, -1)
  if (list && startsWith(list, from)) return { refused: `${name} cannot go inside itself.` }
  if (!list || !holdsSameKind(payload, home, list)) return { refused: `${name} does not belong there.` }
  const builder = new GestureBuilder(payload)
  if (toPointer(list) === toPointer(home)) return builder.finish(`Move ${name}`, from)
  const key =
    typeof element.step === 'string' && !payload.at([...list, element.step]) ? element.step : undefined
  const to = [...insertElement(builder, list, payload.document.at(from)?.text ?? 'null', key)]
  builder.apply([{ op: 'remove', path: from }])
  const passed = to[home.length]
  if (startsWith(to, home) && typeof passed === 'number' && passed > Number(element.step))
    to[home.length] = passed - 1
  return builder.finish(`Move ${name}`, to)
}

function holdsSameKind(payload: Payload, a: Path, b: Path): boolean {
  const [first, second] = [a, b].map((list) => {
    const { shape } = fieldAt(payload, [...list, isMap(payload, list) ? '' : 0])
    return [...shape.fields.keys()].sort().join()
  })
  return first === second
}

function plainFields(element: Field, widget: RowsWidget): string[] {
  if (element.control !== 'container')
    return widget.type === 'table' ||
      (widget.type === 'list' && typeof element.step === 'string' && !element.link)
      ? ['']
      : []
  const labels = (widget.type === 'tree' && widget.label) || []
  return stepsOf(element).flatMap((step) => {
    const field = element.child(step)
    const path = toPointer([field.step]).slice(1)
    const isLabel = labels.includes(path) || (widget.type === 'list' && field.instanceOf)
    return field.control === 'container' || field.isGeneratedKey || isLabel ? [] : path
  })
}
