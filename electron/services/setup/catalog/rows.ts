import type { JsonValue } from '#shared/json/value'

/** One row of an imported file, before it is fitted to a catalog table. */
export interface Row<Cell = JsonValue> {
  line: number
  /** By the file's own column names. An empty cell is left out. */
  cells: Map<string, Cell>
}

export interface Sheet {
  format: 'csv' | 'json' | 'tags'
  columns: string[]
  /** The column that the format itself makes the id. */
  idColumn: string | undefined
  rows: Row[]
  /** The ids that the file says were renamed. */
  redirects?: { from: string; to: string }[]
  notes: string[]
}

/** How Unreal heads the column of row names. */
export const ROW_NAME_HEADING = '---'
export const ID_HEADING = /^(---|id|key|tag|row[ _]?name)$/i
/** Headings of ids that are also the names of things in games. */
export const GAME_WORD = /^(key|tag)$/i
