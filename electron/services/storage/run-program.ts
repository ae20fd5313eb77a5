// Runs the programs that the user's settings name, such as a check-out command.

import { truncate } from '#shared/base/wording'
import spawn from 'cross-spawn'
import type { ChildProcess, SpawnOptions } from 'node:child_process'
import { hasCode } from './files/disk'
import { expandHome } from './files/typed-path'
import { userFolder } from './install'

const TIMEOUT_MS = 30_000
/** cmd.exe, which runs a .cmd wrapper, takes 8,191 characters, and its escaping can double an argument. */
const MAX_ARGUMENT_CHARACTERS = 4000

export interface ProgramResult {
  stdout: string
  /** What it complained of, whatever its status. */
  complaint: string
  failed: boolean
}

/** Appends `paths` to `command`, in as many runs as Windows' command line needs. The first failure ends them. */
export function runOnPaths(
  folder: string,
  command: readonly string[],
  paths: readonly string[],
): ProgramResult {
  const [program = '', ...args] = command
  const result = { stdout: '', complaint: '', failed: false }
  for (const batch of batchesOf(paths, MAX_ARGUMENT_CHARACTERS - command.join(' ').length)) {
    const { error, status, stdout, stderr } = spawn.sync(program, [...args, ...batch], {
      cwd: folder,
      // Perforce looks for its settings from PWD, and not from the real working folder.
      env: { ...process.env, PWD: folder },
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
      windowsHide: true,
    })
    result.stdout += stdout ?? ''
    result.complaint = error?.message ?? (truncate(stderr.trim(), 300) || result.complaint)
    result.failed = status !== 0
    if (result.failed) break
  }
  return result
}

/** It runs in the user's folder: Windows looks for a program in the working folder first, and a project must not supply one. */
export function startProgram(command: readonly string[], options: SpawnOptions): ChildProcess {
  const [program = '', ...args] = command.map(expandHome)
  return spawn(program, args, { cwd: userFolder(), windowsHide: true, ...options })
}

/** Continues "The program ...". */
export function describeStartFailure([program]: readonly string[], error: Error): string {
  const reason = hasCode(error, 'ENOENT')
    ? `there is no program "${program}". Give its full path`
    : error.message
  return `could not be started: ${reason}`
}

function batchesOf(paths: readonly string[], room: number): string[][] {
  const batches: string[][] = []
  let used = Infinity
  for (const path of paths) {
    const length = path.length + '"" '.length
    if (used + length > room) {
      batches.push([])
      used = 0
    }
    batches.at(-1)?.push(path)
    used += length
  }
  return batches
}
