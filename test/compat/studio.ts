// Drives a built checkout from outside, the same way whether a release is being recorded or today's code is tested.

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { runCli } from '../support/cli'
import { isolatedEnv, temporaryFolder, TestFolder } from '../support/folder'

/** One user's machine. It holds `project/`, where commands run, and the user's folder, `home/`. */
export class Studio extends TestFolder {
  readonly env = { ...isolatedEnv(this.path('home')), DISPLAY: '', WAYLAND_DISPLAY: '' }
  private readonly stops: (() => unknown)[] = []

  constructor(readonly checkout: string) {
    super(temporaryFolder())
  }

  private get cli() {
    return join(this.checkout, 'dist/node/cli.cjs')
  }

  /** `line` is split at its spaces. */
  run(line: string) {
    const cwd = this.exists('project') ? this.path('project') : this.root
    return runCli(line.split(' '), { cli: this.cli, cwd, env: this.env })
  }

  /** The JSON of a command that has to end with this exit status. */
  async ask(line: string, status = 0) {
    const result = await this.run(`${line} --json`)
    if (result.status !== status)
      throw new Error(`"${line}" ended with ${result.status}: ${result.stdout}${result.stderr}`)
    return result.json
  }

  /** Starts a command that keeps running, and gives the JSON that it prints when it is ready. */
  async start(line: string, cwd = this.path('project')) {
    const child = spawn(process.execPath, [this.cli, ...line.split(' '), '--json'], {
      cwd,
      env: { ...process.env, ...this.env },
      stdio: ['ignore', 'pipe', 'ignore'],
    })
    const closed = once(child, 'close')
    this.onStop(() => (child.kill(), closed))
    let output = ''
    for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
      output += chunk
      if (!output.endsWith('}\n')) continue
      child.stdout.resume()
      const json = JSON.parse(output)
      if (json.error) break
      return json
    }
    throw new Error(`"${line}" ended before it was ready: ${output}`)
  }

  /** Starts browser mode, and gives a function that calls it as the editor's page does. */
  async openEditor(cwd?: string) {
    const { url } = await this.start('serve', cwd)
    return async (name: string, argument?: unknown) => {
      const response = await fetch(`${url}call`, { method: 'POST', body: JSON.stringify({ name, argument }) })
      const { value, failure } = await response.json()
      if (failure) throw new Error(`${name} failed: ${failure.message}`)
      return value
    }
  }

  onStop(stop: () => unknown) {
    this.stops.push(stop)
  }

  /** Stops every game and editor. */
  async stop() {
    await Promise.all(this.stops.splice(0).map((stop) => stop()))
  }

  async remove() {
    await this.stop()
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 })
  }
}

export const SAMPLE_GAME = 'sample-game --seed compat --bot-interval 0 --auto-save 0 --no-console'
