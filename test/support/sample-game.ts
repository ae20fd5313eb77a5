import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

export const SAMPLE_GAME = fileURLToPath(new URL('../../dist/node/sample-game.cjs', import.meta.url))

/** Starts the real sample game without waiting for it. It is stopped when the test ends. */
export function spawnSampleGame(...flags: string[]) {
  const child = spawn(process.execPath, [SAMPLE_GAME, ...flags])
  const closed = once(child, 'close')
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]()
  let warnings = ''
  child.stderr.on('data', (chunk) => (warnings += chunk))
  child.stdin.on('error', () => {})

  /** The next block of output. */
  async function reply() {
    const block: string[] = []
    for (let line = await lines.next(); line.value !== ''; line = await lines.next()) {
      if (line.done) throw new Error(`The sample game ended: ${await closed.then(() => warnings)}`)
      block.push(line.value)
    }
    return block.join('\n')
  }

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal)
    await closed
  }
  onTestFinished(() => stop('SIGKILL'))

  return {
    pid: child.pid!,
    reply,
    stop,
    warnings: () => warnings,
    /** Types a line into the game's console, and returns the reply. */
    command(line: string) {
      child.stdin.write(`${line}\n`)
      return reply()
    },
    /** Saves and stops, which a signal cannot do on Windows. */
    async quit() {
      child.stdin.write('quit\n')
      await closed
    },
  }
}

/** Resolves once the game has announced itself and shown its first screen. The bot is off unless a flag paces it. */
export async function startSampleGame(...flags: string[]) {
  const game = spawnSampleGame('--bot-interval', '0', ...flags)
  const firstScreen = await game.reply()
  const file = join(process.env.PRESET_BRIDGE_DIR!, `${game.pid}.json`)
  const { port, token } = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { port: 0, token: '' }
  return { ...game, firstScreen, port: port as number, token: token as string }
}

export async function startSampleBackend(...flags: string[]) {
  const backend = spawnSampleGame('--serve-backend', '0', ...flags)
  return { ...backend, url: /http:\S+/.exec(await backend.reply())![0] }
}
