import { pathOf, type Match } from '#shared/json/pattern'
import { toPointer, type Path } from '#shared/json/pointer'
import { pasteRow } from '#shared/views/copy/paste-row'
import { nameOf } from '#shared/views/elements'
import { listsOf, rowsOf, type Row, type RowsWidget } from '#shared/views/widgets/rows'
import type { Ref } from 'vue'
import { useClipboard } from '../editing/clipboard'
import { useEditing } from '../editing/editing'
import { useSelection } from '../editing/selection'

/** Copy, cut and paste for the selected row. */
export function useRowClipboard(
  table: Readonly<Ref<HTMLElement | null>>,
  widget: () => RowsWidget,
  rows: Readonly<Ref<Row[]>>,
): void {
  const { payload, remove } = useEditing()
  const selection = useSelection()
  const selected = (): Row | undefined => rows.value.find(({ element }) => selection.has(element))
  const elements = (): Match[] => [selected()?.element ?? []].flat()

  /** Beside the selected row. A top row can also go where it lay, or into the widget's first list. */
  function listFor(original: Row, from: Path): Path | undefined {
    const aim = selected()
    if (aim?.element && Boolean(aim.parent) === Boolean(original.parent))
      return pathOf(aim.element).slice(0, -1)
    if (original.parent) return undefined
    const lists = listsOf(payload.value, widget())
    return lists.find((list) => toPointer(list) === toPointer(from.slice(0, -1))) ?? lists[0]
  }

  useClipboard(table, {
    kind: 'rows',
    selected: () => ({
      paths: elements().map(pathOf),
      names: elements().map((element) => nameOf(payload.value, element)),
    }),
    cut: () => elements().forEach((element) => void remove(pathOf(element))),
    paste(source, [from = []]) {
      const original = rowsOf(source, widget()).find(
        ({ element }) => element && toPointer(pathOf(element)) === toPointer(from),
      )
      if (!original?.element) return undefined
      const list = listFor(original, from)
      return list
        ? pasteRow(payload.value, source, original.element, list)
        : { refused: `Select a row like ${nameOf(source, original.element)} to paste it beside.` }
    },
  })
}
