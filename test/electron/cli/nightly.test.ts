import { scopeOf } from '#services/check/changed-files'
import { startFakeBridge } from '#test/support/fake-bridge'
import { minimalProject, TestProject } from '#test/support/project'
import { cpSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const SETTINGS = { collections: { items: { path: '/items', noun: 'item', key: ['id'] } } }
const SCHEMA = { properties: { items: { items: { properties: { id: {}, level: { maximum: 9 } } } } } }
const items = (levels: Record<string, number>) => ({
  items: Object.entries(levels).map(([id, level]) => ({ id, level })),
})

describe('against a baseline', () => {
  it('check fails only on what is new, through a reorder, a rename and PowerShell', async () => {
    const project = minimalProject(SETTINGS, SCHEMA).addPreset('A', items({ axe: 10, bow: 10, cap: 1 }))
    project.write(
      'base.json',
      Buffer.from(`\ufeff${(await project.run('check', '--json')).stdout}`, 'utf16le'),
    )
    const check = (...flags: string[]) => project.run('check', '--baseline', 'base.json', ...flags)
    await project.run('rename', 'A', 'Z')
    project.write('library/Z/payload.json', items({ cap: 1, bow: 11, axe: 10 }))
    expect(await check('--json')).toMatchObject({
      status: 0,
      json: { findings: [{ baseline: 'known' }, { baseline: 'known' }], fixed: [] },
    })
    expect((await check('--format', 'junit')).stdout).toContain('failures="0"')

    project.write('library/Z/payload.json', items({ cap: 10, bow: 1, axe: 10 }))
    const { status, json } = await check('--json')
    expect([...json.findings, ...json.fixed].map(({ subject, baseline }) => [subject, baseline])).toEqual([
      ['items[id=cap].level', 'new'],
      ['items[id=axe].level', 'known'],
      ['items[id=bow].level', 'fixed'],
    ])
    expect(status).toBe(1)
    expect(await project.run('check', '--baseline', 'save.schema.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is no baseline'),
    })
  })

  it('verify tells new losses from known ones, for the presets of a query', async () => {
    let dropped = 'axe'
    const restore = (save: string) =>
      JSON.stringify({ items: JSON.parse(save).items.filter(({ id }) => id !== dropped) })
    await startFakeBridge({ restore })
    const project = minimalProject({ ...SETTINGS, name: 'Eternal' }, SCHEMA)
      .addPreset('A', items({ axe: 1, cap: 1 }), { labels: ['nightly'] })
      .addPreset('B', items({ bow: 1, cap: 1 }), { labels: ['nightly'] })
      .addPreset('C', items({ axe: 1 }))
    const verify = (...flags: string[]) =>
      project.run('verify', '--where', 'label nightly', '--json', ...flags)
    project.write('base.json', (await verify()).stdout)
    const states = async () => {
      const { status, json } = await verify('--baseline', 'base.json')
      return [status, ...json.presets.map(({ baseline }) => baseline)]
    }
    expect(await states()).toEqual([0, 'known', undefined])
    dropped = 'bow'
    expect(await states()).toEqual([1, 'fixed', 'new'])
    expect((await project.run('verify', '--where', 'label none')).status).toBe(2)
  })
})

describe('a project in a subfolder of its repository', () => {
  function repository() {
    const top = new TestProject()
    top.write('.git/HEAD', '')
    const source = minimalProject(SETTINGS, SCHEMA)
      .addPreset('A', items({ axe: 10, bow: 10 }))
      .addPreset('B', {})
    cpSync(source.root, top.path('Game Data/Presets'), { recursive: true })
    return new TestProject(top.path('Game Data/Presets'))
  }

  it("reports the repository's paths, with fingerprints that survive a reorder", async () => {
    const project = repository()
    const sarif = async () => (await project.run('check', '--format', 'sarif')).json.runs[0]
    const fingerprints = ({ results }) =>
      Object.fromEntries(
        results.map((result) => [
          result.properties.subject,
          result.partialFingerprints.primaryLocationLineHash,
        ]),
      )
    const first = await sarif()
    expect(first.results[0].locations[0].physicalLocation).toMatchObject({
      artifactLocation: { uri: 'Game%20Data/Presets/library/A/payload.json' },
      region: { endLine: expect.any(Number), endColumn: expect.any(Number) },
    })
    const text = { text: expect.any(String) }
    expect(first.tool.driver.rules).toEqual([
      { id: 'schema', shortDescription: text, fullDescription: text, help: text },
    ])
    expect(new Set(Object.values(fingerprints(first))).size).toBe(2)

    project.write('library/A/payload.json', items({ cap: 1, bow: 10, axe: 10 }))
    expect(fingerprints(await sarif())).toEqual(fingerprints(first))
    expect((await project.run('check', '--format', 'junit', '--report-root', '..')).stdout).toContain(
      'file="Presets/library/A/payload.json"',
    )
  })

  it.each([
    ['//depot/Game/Presets/library/A/payload.json#3', { names: ['A'], withProject: false }],
    ['//streams/library/main/Presets/library/b/...@120', { names: ['B'], withProject: false }],
    ['//depot/Game/Presets/library/...', { withProject: true }],
    ['//depot/Game/Presets/save.schema.json#2', { withProject: true }],
    ['//depot/Game/Config/other.json#2', { names: [], withProject: false }],
    ['Game Data/Presets/library/B/icon.png', { names: ['B'], withProject: false }],
    ['library/A/payload.json', { names: ['A'], withProject: false }],
  ])('understands %s', async (target, scope) => {
    expect(scopeOf(await repository().open(), [target])).toEqual(scope)
  })

  it('says when nothing matched, and fails then on request', async () => {
    const project = repository()
    const nothing = { stderr: expect.stringContaining('No preset was checked') }
    expect(await project.run('check', 'Source/main.cpp')).toMatchObject({ status: 0, ...nothing })
    expect(await project.run('check', 'library/Typo/payload.json', '--fail-on-no-match')).toMatchObject({
      status: 2,
      ...nothing,
    })
  })
})
