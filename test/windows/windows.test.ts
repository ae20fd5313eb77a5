import { CLI } from '#test/support/cli'
import { ROOT } from '#test/support/folder'
import { filesIn, minimalProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { spawn } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { WINDOWS_NODE, windowsEnv, windowsPath, WindowsProject } from './support'

function projectWithSpace() {
  const project = new WindowsProject(join(scratchFolder(), 'My Game'))
  mkdirSync(project.root)
  return project
}

function smallProject() {
  const project = projectWithSpace()
  cpSync(minimalProject().addPreset('Hero', { gold: 1, level: 1 }).root, project.root, { recursive: true })
  return project
}

describe.skipIf(!WINDOWS_NODE)("on Windows' Node", () => {
  it('captures, edits, verifies and cooks', async () => {
    const project = projectWithSpace()
    expect(project.evaluate('process.platform')).toBe('win32')
    const succeeds = async (...args: string[]) =>
      expect(await project.run(...args)).toMatchObject({ status: 0 })
    await succeeds('init', '.', '--template', 'eternal')
    const game = spawn(
      WINDOWS_NODE!,
      [windowsPath(CLI), 'sample-game', '--no-console', '--bot-interval', '0'],
      {
        env: { ...process.env, ...windowsEnv() },
        stdio: 'ignore',
      },
    )
    onTestFinished(() => void game.kill())
    await succeeds('capture', 'Hero', '--wait', '100')
    await succeeds('set', 'hero', '--availability', 'Available')
    await succeeds('verify', 'Hero')
    await succeeds('cook', '--out', 'Content\\Presets')
    expect(project.json('Content/Presets/Preset_Hero.json').payload.accountId).toBe('0'.repeat(32))
  })

  it('expands the wildcard that its shells leave alone', async () => {
    const project = projectWithSpace()
    project.write('Saved/SaveGames/a.json', { gold: 1 })
    project.write('Saved/SaveGames/b.JSON', { gold: 2, pet: 'Owl' })
    expect((await project.run('init', 'Presets', '--from', 'Saved\\SaveGames\\*.json')).status).toBe(0)
    expect(Object.keys(project.json('Presets/save.schema.json').properties)).toEqual(['gold', 'pet'])
  })

  it('merges files with CRLF', async () => {
    const project = smallProject()
    const sides = { base: [1, 1], ours: [2, 1], theirs: [1, 2] }
    for (const [side, [gold, level]] of Object.entries(sides))
      project.write(side, `{\r\n  "gold": ${gold},\r\n  "level": ${level}\r\n}\r\n`)
    const { status } = await project.run(
      'merge-file',
      ...Object.keys(sides),
      '--path',
      'library\\Hero\\payload.json',
    )
    expect([status, project.read('ours')]).toEqual([0, '{\r\n  "gold": 2,\r\n  "level": 2\r\n}\r\n'])
  })

  it('renames by case alone, and takes that and a deletion back', async () => {
    const project = smallProject()
    const before = filesIn(project.path('library'))
    const { changeId } = (await project.run('rename', 'Hero', 'HERO', '--json')).json
    expect(readdirSync(project.path('library'))).toEqual(['HERO'])
    expect((await project.run('restore', '--change', changeId)).stderr).toBe('')
    await project.run('delete', 'hero')
    await project.run('restore', 'hero')
    expect(filesIn(project.path('library'))).toEqual(before)
  })

  it('refuses a read-only file, but not a folder with that attribute', async () => {
    const project = smallProject()
    project.evaluate("['.', 'library/Hero'].map((folder) => fs.chmodSync(folder, 0o444))")
    expect((await project.run('set', 'Hero', '--notes', 'Synced')).stderr).toBe('')
    chmodSync(project.path('library/Hero/preset.json'), 0o444)
    expect((await project.run('set', 'Hero', '--notes', 'Refused', '--json')).json.error.code).toBe(
      'read-only',
    )
    expect(project.json('library/Hero/preset.json').notes).toBe('Synced')
  })

  it('outlasts files that are held open, and undoes a write that was killed among its renames', async () => {
    const renameWith = async (fault: string) => {
      const project = smallProject()
      const nodeArgs = ['--require', windowsPath(join(ROOT, 'test/support/fault-injection.cjs'))]
      const { stderr } = await project.runWith({ env: { FAULT: fault }, nodeArgs }, [
        'rename',
        'Hero',
        'Knight',
      ])
      return { project, operations: Number(/operations: (\d+)/.exec(stderr)?.[1]) }
    }
    expect(readdirSync((await renameWith('held:0')).project.path('library'))).toEqual(['Knight'])

    const { operations } = await renameWith('none:0')
    const { project } = await renameWith(`kill:${operations - 6}`)
    expect(project.exists('.preset-studio/staging/journal.json')).toBe(true)
    expect((await project.run('check')).status).toBe(0)
    expect(filesIn(project.path('library'))).toEqual(filesIn(smallProject().path('library')))
  })
})
