import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { godotRunner } from '../godot-runner'

const GODOT = process.env.GODOT3 ?? 'godot3-server'
const PROJECT = fileURLToPath(new URL('../../../game/godot', import.meta.url))

export const EXAMPLE_PRESETS = join(PROJECT, 'example/presets')
export const hasGodot = !spawnSync(GODOT, ['--version']).error
export const { runOnce: runGodotOnce, start: startGodot } = godotRunner(GODOT, ['--path', PROJECT])
