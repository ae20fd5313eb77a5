import {
  cellValue,
  rowId,
  rowLabel,
  type Column,
  type Row,
  type RowsWidget,
} from '#shared/views/widgets/rows'
import { computed, reactive, ref, shallowRef, watch, type ComputedRef, type Ref, type ShallowRef } from 'vue'
import { useEditing } from '../editing/editing'

export interface Sorting {
  /** Absent for the column of names. */
  field: string | undefined
  direction: 'ascending' | 'descending'
}

export interface RowOrder {
  query: Ref<string>
  sorting: ShallowRef<Sorting | undefined>
  /** The ids of a tree's closed rows. */
  closed: Set<string>
  visible: ComputedRef<Row[]>
  sortBy: (field: string | undefined) => void
}

const collator = new Intl.Collator('en', { numeric: true })

/** Which rows show, and in what order. Typing in a cell changes neither, or the row would move while it is edited. */
export function useRowOrder(
  widget: () => RowsWidget,
  rows: ComputedRef<Row[]>,
  columns: ComputedRef<Column[]>,
): RowOrder {
  const { payload } = useEditing()
  const query = ref('')
  const sorting = shallowRef<Sorting>()
  const closed = reactive(new Set<string>())
  const order = shallowRef<number[]>()

  const valueOf = (row: Row, field: string | undefined): string | number =>
    field === undefined ? rowLabel(payload.value, widget(), row) : cellValue(payload.value, row, field)

  function matching(wanted: string): Set<Row> {
    const fields = [undefined, ...columns.value.map(({ field }) => field)]
    const kept = new Set<Row>()
    for (const row of rows.value) {
      if (!fields.some((field) => String(valueOf(row, field)).toLowerCase().includes(wanted))) continue
      for (let at: Row | undefined = row; at; at = at.parent) kept.add(at)
    }
    return kept
  }

  function arrange(): number[] | undefined {
    const wanted = query.value.trim().toLowerCase()
    if (!wanted && !sorting.value) return undefined
    const kept = wanted ? matching(wanted) : undefined
    const indexes = rows.value.flatMap((row, index) => (kept?.has(row) === false ? [] : index))
    if (!sorting.value) return indexes
    const { field, direction } = sorting.value
    const values = rows.value.map((row) => valueOf(row, field))
    return indexes.sort((first, second) => {
      const [a = '', b = ''] =
        direction === 'ascending' ? [values[first], values[second]] : [values[second], values[first]]
      return typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b))
    })
  }
  watch([query, sorting, () => rows.value.length], () => (order.value = arrange()))

  const isHidden = ({ parent }: Row): boolean =>
    parent !== undefined && (closed.has(rowId(parent)) || isHidden(parent))
  const visible = computed(() => {
    const ordered = order.value?.flatMap((index) => rows.value[index] ?? []) ?? rows.value
    return closed.size === 0 || query.value ? ordered : ordered.filter((row) => !isHidden(row))
  })

  function sortBy(field: string | undefined): void {
    const direction = sorting.value && sorting.value.field === field ? sorting.value.direction : undefined
    sorting.value =
      direction === 'descending' ? undefined : { field, direction: direction ? 'descending' : 'ascending' }
  }

  return { query, sorting, closed, visible, sortBy }
}
