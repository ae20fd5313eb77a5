// These run the built command line on Windows' Node: the real one on Windows, or one under Wine that WINDOWS_NODE names.

import { CLI, runCli } from '#test/support/cli'
import { TestProject } from '#test/support/project'
import { spawnSync } from 'node:child_process'

const IS_WINDOWS = process.platform === 'win32'
export const WINDOWS_NODE = IS_WINDOWS ? process.execPath : process.env.WINDOWS_NODE

/** Wine shows this machine's root as drive Z. */
export const windowsPath = (path: string) => (IS_WINDOWS ? path : `Z:${path.replaceAll('/', '\\')}`)

export function windowsEnv() {
  const { PRESET_STUDIO_HOME, PRESET_BRIDGE_DIR } = process.env
  return {
    PRESET_STUDIO_HOME: windowsPath(PRESET_STUDIO_HOME!),
    PRESET_BRIDGE_DIR: windowsPath(PRESET_BRIDGE_DIR!),
  }
}

export class WindowsProject extends TestProject {
  override run(...args: string[]) {
    return this.runWith({}, args)
  }

  runWith({ env = {}, nodeArgs = [] as string[] }, args: string[]) {
    return runCli(args, {
      node: WINDOWS_NODE,
      cli: windowsPath(CLI),
      cwd: this.root,
      nodeArgs,
      env: { ...windowsEnv(), ...env },
    })
  }

  /** Runs a script on Windows' Node, and gives what it prints. */
  evaluate(script: string) {
    return spawnSync(WINDOWS_NODE!, ['-p', script], { cwd: this.root, encoding: 'utf8' }).stdout.trim()
  }
}
