import { appPath, HAS_DISPLAY, INSTALL_ROOT, IS_PACKAGED, SANDBOX_FLAGS } from '#services/storage/install'
import { truncate } from '#shared/base/wording'
import { spawn, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

/** The first use of Electron's package downloads its binary. */
const DOWNLOAD_TIMEOUT_MS = 300_000
/** A failure this soon is a failure to start, such as a missing library. */
const START_MS = 10_000

function electronPackage(): string | undefined {
  try {
    return createRequire(join(INSTALL_ROOT, 'package.json')).resolve('electron')
  } catch {
    return undefined
  }
}

/** Asked in another process, which keeps the noise of a failed download off the terminal. */
function electronBinary(entry: string): string | undefined {
  const { stdout } = spawnSync(process.execPath, ['-p', 'require(process.argv[1])', entry], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  })
  const path = stdout.trim().split(/\r?\n/).at(-1)
  return path && existsSync(path) ? path : undefined
}

/** Runs the desktop app until it is closed. Where it cannot run, gives the reason. */
export async function runWindow(root: string | undefined, preset?: string): Promise<string | undefined> {
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  if (!HAS_DISPLAY) return 'there is no display'
  const entry = IS_PACKAGED ? INSTALL_ROOT : electronPackage()
  if (!entry) return 'Electron is not installed'
  const binary = IS_PACKAGED ? appPath() : electronBinary(entry)
  if (!binary) return "Electron's binary is missing and could not be downloaded"

  const args = [
    ...(IS_PACKAGED ? [] : [INSTALL_ROOT]),
    ...SANDBOX_FLAGS,
    ...(root ? [`--project=${root}`] : []),
    ...(preset ? [`--preset=${preset}`] : []),
  ]
  const child = spawn(binary, args, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  const startedAt = Date.now()
  let lastLine = ''
  child.stderr.on('data', (chunk) => (lastLine = String(chunk).trim().split('\n').at(-1) ?? ''))
  let wasStopped = false
  const stop = (): void => void (wasStopped = child.kill())
  process.on('SIGINT', stop).on('SIGTERM', stop)

  return new Promise<string | undefined>((resolve) => {
    child.on('error', ({ message }) => resolve(`Electron did not start (${message})`))
    child.on('exit', (status) => {
      const failedToStart = status !== 0 && !wasStopped && Date.now() - startedAt < START_MS
      resolve(
        failedToStart
          ? `Electron did not start (${truncate(lastLine, 200) || `status ${status}`})`
          : undefined,
      )
    })
  }).finally(() => process.off('SIGINT', stop).off('SIGTERM', stop))
}
