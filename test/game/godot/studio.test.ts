import { appendFileSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { TestProject } from '#test/support/project'
import { cooked } from '../cooked'
import { EXAMPLE_PRESETS, hasGodot, runGodotOnce } from './godot'

function exampleProject() {
  const project = new TestProject()
  cpSync(EXAMPLE_PRESETS, project.root, { recursive: true })
  return project
}

describe.skipIf(!hasGodot)('the studio and Godot', () => {
  test('Godot lists cooked presets, loads a Hidden one by its alias, and checks hashes', async () => {
    const folder = await cooked(exampleProject())
    const lines = (...flags: string[]) =>
      runGodotOnce(`--cooked=${folder}`, ...flags).stdout.match(/^(Menu|Playing).*/gm)
    expect(lines()).toEqual(['Menu: The Keeper (with icon)', 'Playing as Søren.'])
    expect(lines('--preset=preset_empty_bag')).toContain('Playing as Nobody.')

    appendFileSync(join(folder, 'Preset_Keeper.json'), ' ')
    const tampered = runGodotOnce(`--cooked=${folder}`)
    expect(tampered.stderr).toContain('does not match its hash')
    expect(tampered.stdout).not.toContain('Playing')
  })
})
