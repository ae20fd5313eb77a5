// Styles as text, which Vue can tell is unchanged without touching the element.
// That holds only on a plain element without `v-bind`: where attributes are merged, it sets each property anew.

import type { Box } from '#shared/views/items/container-layout'
import type { Container } from '#shared/payload/containers/container'

/** A tall grid scrolls, and draws only the rows in view. */
const MAX_ROWS_AT_ONCE = 10
const ROWS_OF_A_TALL_GRID = 7

export function isTall({ grid }: Container): boolean {
  return grid !== undefined && grid.rows > MAX_ROWS_AT_ONCE
}

export function rowsInView(container: Container): number {
  return isTall(container) ? ROWS_OF_A_TALL_GRID : MAX_ROWS_AT_ONCE
}

const cells = (count: number): string => `calc(${count} * var(--cell))`

export function sizeStyle(width: number, height: number): string {
  return `width:${cells(width)};height:${cells(height)};`
}

export function boxStyle({ x, y, width, height }: Box): string {
  return `position:absolute;left:${cells(x)};top:${cells(y)};${sizeStyle(width, height)}`
}
