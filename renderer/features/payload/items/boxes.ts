import type { Box } from '#shared/views/rack-layout'

const cells = (count: number): string => `calc(${count} * var(--cell))`

export function sizeStyle(width: number, height: number): Record<string, string> {
  return { width: cells(width), height: cells(height) }
}

export function boxStyle({ x, y, width, height }: Box): Record<string, string> {
  return { position: 'absolute', left: cells(x), top: cells(y), ...sizeStyle(width, height) }
}
