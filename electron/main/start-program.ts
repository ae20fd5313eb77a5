import { utilityProcess } from 'electron'
import { asRunningProgram, type RunningProgram } from '#services/api/host'

export function startProgram(script: string, args: string[]): RunningProgram {
  return asRunningProgram(utilityProcess.fork(script, args, { stdio: ['ignore', 'ignore', 'pipe'] }))
}
