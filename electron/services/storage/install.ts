import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

/** `start` or the nearest folder above it that holds `file`. */
export function findUpwards(start: string, file: string): string | undefined {
  if (existsSync(join(start, file))) return start
  return dirname(start) === start ? undefined : findUpwards(dirname(start), file)
}

/** The package's own folder: a checkout, an installed tarball or the packaged app's archive. */
export const INSTALL_ROOT = findUpwards(import.meta.dirname, 'package.json') ?? import.meta.dirname

export const TEMPLATES_FOLDER = join(INSTALL_ROOT, 'presets')

export const BUNDLES_FOLDER = join(INSTALL_ROOT, 'dist', 'node')

export const PAGE_FOLDER = join(INSTALL_ROOT, 'dist', 'renderer')

export function bundlePath(
  program: 'cli' | 'main' | 'preload' | 'services' | 'worker' | 'sample-game',
): string {
  return join(BUNDLES_FOLDER, `${program}.cjs`)
}

export interface CommandLine {
  program: string
  args: string[]
  env: Record<string, string>
}

export const IS_PACKAGED = INSTALL_ROOT.endsWith('.asar')

/** Makes the packaged app run the command line on what follows `--`. */
export const COMMAND_LINE_SWITCH = '--command-line'

/** Set by the main process, since an AppImage and a Mac's helper processes each run from another path. */
export const APP_PATH_VARIABLE = 'PRESET_STUDIO_APP'

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : []

export const HAS_DISPLAY =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)

export function appPath(): string {
  return process.env[APP_PATH_VARIABLE] ?? process.execPath
}

/** How another program starts our command line, whatever is on its PATH. build/bin has the same for people. */
export function ownCommandLine(): CommandLine {
  if (IS_PACKAGED) return { program: appPath(), args: [...SANDBOX_FLAGS, COMMAND_LINE_SWITCH, '--'], env: {} }
  const env: CommandLine['env'] = process.versions.electron ? { ELECTRON_RUN_AS_NODE: '1' } : {}
  return { program: process.execPath, args: [bundlePath('cli')], env }
}

export function toolVersion(): string {
  return (JSON.parse(readFileSync(join(INSTALL_ROOT, 'package.json'), 'utf8')) as { version: string }).version
}

/** Holds this user's settings, and what the editor remembers. */
export function userFolder(): string {
  return process.env.PRESET_STUDIO_HOME || join(homedir(), '.preset-studio')
}
