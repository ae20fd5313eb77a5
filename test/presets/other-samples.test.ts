import { describe, expect, it } from 'vitest'
import type { Finding } from '#shared/findings/finding'
import { sampleProject } from '#test/support/project'

describe.each([
  ['life', ['dangling-reference', 'session-local-id']],
  ['interaction', ['actor-name-key', 'conflicting-state', 'duplicate-id', 'unknown-catalog-id']],
])('the %s sample', (template, faults) => {
  it('has no findings but those of its broken fixture, and cooks', async () => {
    const project = sampleProject(template)
    const findings: Finding[] = (await project.run('check', '--json')).json.findings
    expect(findings.filter(({ expected }) => !expected)).toEqual([])
    expect(findings.map(({ code }) => code).sort()).toEqual(faults)
    expect((await project.run('cook', '--out', 'cooked', '--strict')).status).toBe(0)
  })
})

describe('the life sample', () => {
  it('upgrades a save from before the first payload through all twelve', async () => {
    const project = sampleProject('life').addPreset('Old', { version: 0, accounts: {}, bank: [] })
    await project.run('migrate')
    expect(Object.keys(project.json('library/Old/payload.json'))).toEqual(
      Object.keys(project.json('save.schema.json').properties),
    )
    expect((await project.run('check', 'Old', '--json')).json.findings).toEqual([])
  })

  it('turns the uids and character ids of a real server back into pseudonyms, keys included', async () => {
    const project = sampleProject('life')
    await project.run('export', 'After_The_Heist', '--out', 'server.json')
    expect(project.read('server.json')).not.toContain('00000000-')
    expect((await project.run('capture', 'Again', '--from', 'server.json')).status).toBe(0)
    expect(project.json('library/Again/payload.json')).toEqual(
      project.json('library/After_The_Heist/payload.json'),
    )
  })
})
