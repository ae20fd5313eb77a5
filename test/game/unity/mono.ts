import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, onTestFinished } from 'vitest'
import { ROOT, temporaryFolder } from '#test/support/folder'

export const PACKAGE = join(ROOT, 'game/unity')
export const hasMono = !spawnSync('mcs', ['--version']).error

export const sourcesIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.cs'))
    .map((file) => join(folder, file))

/** A folder for assemblies, which lasts for the tests of one `describe`. */
export function useOutputFolder() {
  const folder = temporaryFolder()
  afterAll(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function compile(output: string, ...inputs: string[]) {
  const target = output.endsWith('.dll') ? 'library' : 'exe'
  execFileSync('mcs', ['-warnaserror', `-target:${target}`, `-out:${output}`, ...inputs])
}

/** Runs a game with no input, so that it quits at once. */
export const runOnce = (program: string, ...flags: string[]) =>
  spawnSync('mono', [program, ...flags], { encoding: 'utf8' })

/** Starts a game, and resolves once it is listening. */
export async function startGame(program: string, ...flags: string[]) {
  const child = spawn('mono', [program, ...flags])
  const closed = once(child, 'close')
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  onTestFinished(async () => {
    child.kill()
    await closed
  })

  async function nextLine() {
    const { value, done } = await lines.next()
    if (done) throw new Error(`The game ended: ${errors}`)
    return value
  }

  function tell(command: string) {
    child.stdin.write(`${command}\n`)
    return nextLine()
  }

  let line = await nextLine()
  while (line.startsWith('Menu:')) line = await nextLine()
  const file = join(process.env.PRESET_BRIDGE_DIR!, `${child.pid}.json`)
  const announcement = () => JSON.parse(readFileSync(file, 'utf8'))
  return { ...announcement(), file, announcement, tell }
}
