import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '#test/support/scratch'

/** Godot keeps its own settings under the home folder. */
const environment = () => ({ ...process.env, HOME: scratchFolder() })

/** Runs a game in either version of Godot. `options` name its project. */
export function godotRunner(program: string, options: string[]) {
  /** Runs it for one frame. */
  function runOnce(...flags: string[]) {
    return spawnSync(program, [...options, '--quit', ...flags], { env: environment(), encoding: 'utf8' })
  }

  /** Resolves once the game has announced itself. */
  async function start() {
    const child = spawn(program, options, { env: environment() })
    const closed = once(child, 'close')
    let errors = ''
    child.stderr.on('data', (chunk) => (errors += chunk))
    onTestFinished(async () => {
      child.kill()
      await closed
    })
    for await (const line of createInterface({ input: child.stdout })) {
      if (!line.startsWith('Playing as')) continue
      const file = join(process.env.PRESET_BRIDGE_DIR!, `${child.pid}.json`)
      return { ...JSON.parse(readFileSync(file, 'utf8')), file }
    }
    throw new Error(`Godot ended: ${errors}`)
  }

  return { runOnce, start }
}
