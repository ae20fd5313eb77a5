import { describe, expect, it } from 'vitest'
import { filesIn, sampleProject } from '#test/support/project'

const OLD = '{"SaveVersion":1,"Glyphs":[],"currentNodeId":"Hearthwick","playTimeSeconds":1.0}'

function libraryWithOldPresets() {
  const project = sampleProject().addPreset('Old', OLD).addPreset('Pinned', OLD, { locked: true })
  project.write('library/Old/capture.json', OLD)
  return project
}

describe('migrate', () => {
  it('leaves an older preset alone, with a warning, until asked', async () => {
    const project = libraryWithOldPresets()
    const before = filesIn(project.path('library'))
    expect((await project.run('check', 'Old', '--json')).json.findings).toMatchObject([
      { code: 'outdated-version', severity: 'warning' },
    ])
    const preview = await project.run('migrate', '--dry-run')
    expect(preview.stdout).toContain(
      'Old: would go to version 3 from 1\n  Rename /glyphs to stonePlates (1 place)',
    )
    expect(filesIn(project.path('library'))).toEqual(before)
  })

  it('upgrades payload and merge base alike, skips locked presets, and can be undone', async () => {
    const project = libraryWithOldPresets()
    const before = filesIn(project.path('library'))
    const { status, json } = await project.run('migrate', '--json')
    expect(status).toBe(0)
    expect(json.written.sort()).toEqual(['library/Old/capture.json', 'library/Old/payload.json'])
    expect(json.presets).toContainEqual(
      expect.objectContaining({ name: 'Pinned', status: 'skipped', from: 1 }),
    )
    expect(project.read('library/Old/payload.json')).toBe(
      '{"SaveVersion":3,"stonePlates":[],"playTimeSeconds":1.0,"compendiumEntries":[],"worldMapProgress":{"currentNodeId":"Hearthwick"}}',
    )
    expect(project.read('library/Old/capture.json')).toBe(project.read('library/Old/payload.json'))
    expect((await project.run('check', 'Old', '--json')).json.findings).toEqual([])

    await project.run('restore', '--change', json.changeId)
    expect(filesIn(project.path('library'))).toEqual(before)
  })

  it('names a newer or unreadable preset, and still upgrades the others', async () => {
    const project = libraryWithOldPresets()
      .addPreset('Future', '{"saveVersion":99}')
      .addPreset('Torn', '{"saveV')
    const { status, json } = await project.run('migrate', 'Old', 'Future', 'Torn', '--json')
    expect(status).toBe(1)
    expect(json.presets).toMatchObject([
      { name: 'Old', status: 'changed' },
      { name: 'Future', status: 'failed', error: { code: 'unsupported-version' } },
      { name: 'Torn', status: 'failed', error: { code: 'unreadable' } },
    ])
  })
})
