import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { TestProject } from '#test/support/project'
import { godotRunner } from '../godot-runner'

const EXAMPLE = fileURLToPath(new URL('../../../game/godot4', import.meta.url))

const isGodot4 = (program: string) =>
  spawnSync(program, ['--version'], { encoding: 'utf8' }).stdout?.startsWith('4.')
// A GODOT4 that does not work should fail the tests, not skip them.
const program = process.env.GODOT4 || ['godot4', 'godot'].find(isGodot4)

export const hasGodot4 = program !== undefined
export const godot4 = (project = EXAMPLE) => godotRunner(program!, ['--headless', '--path', project])

/** A copy of the example game, which a test may change. */
export function exampleGame() {
  const game = new TestProject()
  cpSync(EXAMPLE, game.root, { recursive: true })
  return game
}

export function exampleProject() {
  const project = new TestProject()
  cpSync(join(EXAMPLE, 'example/presets'), project.root, { recursive: true })
  return project
}

/** Runs `body` in the engine, beside the addon, and gives what it returns. */
export function evaluate(body: string, declarations = '') {
  const game = exampleGame()
  game.write(
    'probe.gd',
    `extends SceneTree
const CookedLibrary = preload("res://addons/preset_studio/cooked_library.gd")
const SaveSchema = preload("res://addons/preset_studio/save_schema.gd")
${declarations}
func _init():
  print("Result: ", preload("res://addons/preset_studio/json_writer.gd").write(probe()))
  quit()
func probe():
${body}
`,
  )
  const { stdout, stderr } = godot4(game.root).runOnce('-s', 'probe.gd')
  const [, json] = /^Result: (.*)/m.exec(stdout) ?? []
  if (!json || stderr.includes('ERROR')) throw new Error(stderr)
  return JSON.parse(json)
}
