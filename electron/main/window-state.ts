// A damaged file counts as empty.

import { replaceFile } from '#services/storage/files/disk'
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
  try {
    const state = JSON.parse(readFileSync(stateFile(), 'utf8')) as WindowState
    return [state.x, state.y, state.width, state.height].every(Number.isInteger) ? state : undefined
  } catch {
    return undefined
  }
}

export function writeWindowState(state: WindowState): void {
  try {
    replaceFile(stateFile(), JSON.stringify(state))
  } catch (error) {
    console.warn(`Could not write ${stateFile()}: ${String(error)}`)
  }
}
