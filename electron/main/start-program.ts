import { asRunningProgram, type RunningProgram } from '#services/editor/host'
import { utilityProcess } from 'electron'

export function startProgram(script: string, args: string[]): RunningProgram {
  return asRunningProgram(utilityProcess.fork(script, args, { stdio: ['ignore', 'ignore', 'pipe'] }))
}
