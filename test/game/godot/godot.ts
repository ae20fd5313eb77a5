import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'
import { scratchFolder } from '#test/support/scratch'

const GODOT = process.env.GODOT3 ?? 'godot3-server'
const PROJECT = fileURLToPath(new URL('../../../game/godot', import.meta.url))

export const EXAMPLE_PRESETS = join(PROJECT, 'example/presets')
export const hasGodot = !spawnSync(GODOT, ['--version']).error

/** Godot keeps its own settings under the home folder. */
const environment = () => ({ ...process.env, HOME: scratchFolder() })

/** Runs the example game for one frame. */
export function runGodotOnce(...flags: string[]) {
  return spawnSync(GODOT, ['--path', PROJECT, '--quit', ...flags], { env: environment(), encoding: 'utf8' })
}

/** Starts the example game, and resolves once it has announced itself. */
export async function startGodot() {
  const child = spawn(GODOT, ['--path', PROJECT], { env: environment() })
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
