import { StudioError } from '#shared/base/errors'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasCode, ignoringErrors, retryWhileBusy, unlessMissing } from './files/disk'
import { sha256 } from './files/hash'

const WAIT_MS = 60_000
/** A claim from another machine, or whose process number was reused, can only be judged by its age. */
const ABANDONED_AFTER_MS = 10 * 60_000

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}

/**
 * Runs `work` while no other process holds the lock. Each contender puts down a claim and wins only if it
 * then sees no other live one. Unlike with one shared lock file, clearing a dead claim can never hit a live one.
 */
export async function withLock<T>(folder: string, work: () => T | Promise<T>, waitMs = WAIT_MS): Promise<T> {
  const machine = sha256(hostname()).slice(0, 8)
  const claim = `${process.pid}-${machine}-${randomUUID()}`
  const deadline = Date.now() + waitMs
  for (;;) {
    try {
      if (
        putDown(folder, claim) &&
        !readdirSync(folder).some((other) => other !== claim && isHeld(folder, other, machine))
      ) {
        return await work()
      }
    } finally {
      ignoringErrors(() => retryWhileBusy(() => rmSync(join(folder, claim), { force: true })))
    }
    if (Date.now() >= deadline) {
      throw new StudioError(
        'project-busy',
        `Another Preset Studio is still writing here. If none is running, delete ${folder}.`,
      )
    }
    await sleep(5 + Math.random() * 45)
  }
}

/** False if the last holder cleared the folder away just then. */
function putDown(folder: string, claim: string): boolean {
  return (
    unlessMissing(() => {
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, claim), '')
      return true
    }) ?? false
  )
}

function isHeld(folder: string, claim: string, machine: string): boolean {
  const [pid, claimMachine] = claim.split('-')
  const age = Date.now() - (unlessMissing(() => statSync(join(folder, claim)).mtimeMs) ?? 0)
  if (claimMachine && age < ABANDONED_AFTER_MS && (claimMachine !== machine || isAlive(Number(pid))))
    return true
  rmSync(join(folder, claim), { force: true })
  return false
}
