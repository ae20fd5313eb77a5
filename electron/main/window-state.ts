// A damaged file counts as empty.

import { ignoringErrors, replaceFile } from '#services/storage/files/disk'
import { userFolder } from '#services/storage/install'
import type { Rectangle } from 'electron'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface WindowState extends Rectangle {
  isMaximized: unknown
  theme: unknown
}

const stateFile = (): string => join(userFolder(), 'window.json')

export function readWindowState(): WindowState | undefined {
  const state = ignoringErrors(() => JSON.parse(readFileSync(stateFile(), 'utf8')) as WindowState)
  return state && [state.x, state.y, state.width, state.height].every(Number.isInteger) ? state : undefined
}

export function writeWindowState(state: WindowState): void {
  ignoringErrors(() => replaceFile(stateFile(), JSON.stringify(state)))
}
