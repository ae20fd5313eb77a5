import { test as base, expect } from '@playwright/test'
import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isolatedEnv, temporaryFolder } from '#test/support/folder'
import { ROOT } from '../../build/bundle-node.js'

/** A folder outside the checkout, with a home and a bridge folder of its own. */
class Outside {
  readonly folder = temporaryFolder()
  readonly env = {
    // npm's own variables would point a nested npm back at the checkout.
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|INIT_CWD)/.test(name),
      ),
    ),
    ...isolatedEnv(join(this.folder, 'home')),
  }
  private readonly running: [ChildProcess, Promise<unknown>][] = []

  /** Runs a program to a successful end, and gives its stdout. */
  run(program: string, args: string[], cwd = this.folder) {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, env: this.env, encoding: 'utf8' })
    expect(status, `${program} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0)
    return stdout
  }

  /** Starts a program that runs until the test ends, and waits for its output to match `ready`. */
  start(program: string, args: string[], ready: RegExp) {
    const child = spawn(program, args, { cwd: this.folder, env: this.env, stdio: ['ignore', 'pipe', 'pipe'] })
    this.running.push([child, once(child, 'exit')])
    return new Promise<string>((resolve, reject) => {
      let output = ''
      const read = (chunk: Buffer) => {
        const match = ready.exec((output += chunk))
        if (match) resolve(match[1] ?? match[0])
      }
      child.stdout.on('data', read)
      child.stderr.on('data', read)
      child.on('exit', () => reject(new Error(`${program} ended early:\n${output}`)))
    })
  }

  async clear() {
    for (const [child] of this.running) child.kill()
    await Promise.all(this.running.map(([, exited]) => exited))
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 })
  }
}

/** The notices and the bill of materials in `folder` cover the page, its font and the Node bundles. */
export function expectAppNotices(folder: string) {
  const notices = readFileSync(join(folder, 'THIRD-PARTY-NOTICES.txt'), 'utf8')
  const { components } = JSON.parse(readFileSync(join(folder, 'sbom.cdx.json'), 'utf8'))
  for (const name of ['@fontsource-variable/inter', '@lucide/vue', 'commander', 'fast-uri']) {
    const source = join(ROOT, 'node_modules', name)
    const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'))
    expect(notices).toContain(readFileSync(join(source, 'LICENSE'), 'utf8').trim())
    expect(components).toContainEqual(expect.objectContaining({ name, version }))
  }
}

export const test = base.extend<{ outside: Outside }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async outside({}, use) {
    const outside = new Outside()
    await use(outside)
    await outside.clear()
  },
})
