import { StudioError } from '#shared/base/errors'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasCode, ignoringErrors, readIfPresent, retryWhileBusy, unlessMissing } from './files/disk'
import { sha256 } from './files/hash'

const WAIT_MS = 60_000
/** A holder renews its claim. One from another machine, or from before a restart, can only be judged by that. */
const RENEW_EVERY_MS = 30_000
const ABANDONED_AFTER_MS = 10 * 60_000
/** The time of the last start is worked out from the clock, which gets adjusted. */
const BOOT_TOLERANCE_MS = 60_000

const bootTime = (): number => Math.round(Date.now() - uptime() * 1000)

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
    const renewal = setInterval(() => ignoringErrors(() => putDown(folder, claim)), RENEW_EVERY_MS).unref()

    try {
      if (
        putDown(folder, claim) &&
        !readdirSync(folder).some((other) => other !== claim && isHeld(folder, other, machine))
      ) {
        return await work()
      }
    } finally {
      clearInterval(renewal)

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
      writeFileSync(join(folder, claim), String(bootTime()))
      return true
    }) ?? false
  )
}

/** Clears the claim away if it is not. */
function isHeld(folder: string, claim: string, machine: string): boolean {
  const file = join(folder, claim)
  const [pid, claimMachine] = claim.split('-')
  const isRecent = Date.now() - (unlessMissing(() => statSync(file).mtimeMs) ?? 0) < ABANDONED_AFTER_MS
  // A writer that is busy or suspended renews nothing, so a live process keeps its claim, unless the machine
  // has restarted since and the number may be another program's.
  const isRunning = (): boolean => {
    const bootedAt = Number(readIfPresent(file)?.toString()) || bootTime()
    return isAlive(Number(pid)) && (isRecent || Math.abs(bootedAt - bootTime()) < BOOT_TOLERANCE_MS)
  }
  if (claimMachine && (claimMachine === machine ? isRunning() : isRecent)) return true
  rmSync(file, { force: true })
  return false
}
