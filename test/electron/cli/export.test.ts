import { describe, expect, it } from 'vitest'
import { filesIn, sampleProject, TestProject } from '#test/support/project'

const PAYLOAD = 'library/Ashen_Knight/payload.json'

describe('export', () => {
  it('gives each save its own identity and the present time, and changes nothing else', async () => {
    const [project, saves] = [sampleProject(), new TestProject()]
    const before = filesIn(project.root)
    for (const file of ['a.json', 'b.json']) {
      expect((await project.run('export', 'knight', '--out', saves.path(file), '--json')).json).toMatchObject(
        {
          written: [saves.path(file)],
          renewed: ['character-id', 'account-id', 'save-timestamp'],
        },
      )
    }
    const [a, b] = [saves.json('a.json'), saves.json('b.json')]
    expect(new Set([a.characterId, a.accountId, b.characterId, b.accountId]).size).toBe(4)
    expect(a.characterId).toMatch(/^[\dA-F]{32}$/)
    expect(a.saveTimestamp).toMatch(/^2\d{3}\.\d\d\.\d\d-/)
    const restored = saves
      .read('a.json')
      .replace(a.characterId, '0'.repeat(32))
      .replace(a.accountId, '0'.repeat(32))
    expect(restored.replace(a.saveTimestamp, '0001.01.01-00.00.00')).toBe(project.read(PAYLOAD).trimEnd())
    expect(filesIn(project.root)).toEqual(before)
  })

  it('names a save in a folder as the game does', async () => {
    const saves = new TestProject()
    await sampleProject().run('export', 'Knight', '--out', saves.root)
    const [file = ''] = Object.keys(filesIn(saves.root))
    expect(file).toBe(`${saves.json(file).characterId}.json`)
  })

  it('overwrites a save of the game, but another file only with --force, and never the library', async () => {
    const project = sampleProject()
    const exportTo = async (...args: string[]) =>
      (await project.run('export', 'Knight', '--json', '--out', ...args)).json
    project.write('notes.txt', 'my notes')
    project.write('old.json', project.read(PAYLOAD))
    expect(await exportTo('old.json')).toHaveProperty('written')
    expect(await exportTo('notes.txt')).toMatchObject({ error: { code: 'file-exists' } })
    expect(project.read('notes.txt')).toBe('my notes')
    expect(await exportTo('notes.txt', '--force')).toHaveProperty('written')
    expect(await exportTo(PAYLOAD, '--force')).toMatchObject({ error: { code: 'refused' } })
  })
})
