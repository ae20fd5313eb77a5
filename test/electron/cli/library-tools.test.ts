import { chmodSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { changed, itemOf, KNIGHT, setItem } from '#test/support/characters'
import { filesIn, sampleProject } from '#test/support/project'

const statuses = ({ presets }: { presets: { status: string }[] }) => presets.map(({ status }) => status)

describe('find', () => {
  it('takes a query as loose words', async () => {
    const { status, stdout } = await sampleProject().run(
      'find',
      ...'Remnant equipped and the ferry quest active'.split(' '),
    )
    expect(status).toBe(0)
    expect(stdout).toMatch(/^Ashen_Knight\n {2}Emberfall › Remnant\n.*The Last Ferry\nFound 1 of 8 presets/)
  })

  it('shows which term found nothing', async () => {
    const { stdout } = await sampleProject().run('find', 'warrior and unicorn')
    expect(stdout).toContain('"unicorn" holds for 0 presets')
  })

  it('names a preset that it could not search, and searches the rest', async () => {
    const project = sampleProject().addPreset('Empty', '')
    const { status, json } = await project.run('find', '$.items[?@.itemId == "Sword_Emberfall"]', '--json')
    expect([status, json.presets[0].name, json.unreadable[0].name]).toEqual([1, 'Ashen_Knight', 'Empty'])
  })
})

describe('patch', () => {
  it('reports what is on disk when the second of three presets is read-only', async () => {
    const project = sampleProject()
    const names = ['Ashen_Knight', 'Fen_Stalker', 'Rime_Witch']
    chmodSync(project.path('library/Fen_Stalker/preset.json'), 0o444)
    const patch = ['patch', ...names, '--card', '--path', '/availability', '--set', 'Hidden', '--json']
    expect(statuses((await project.run(...patch, '--dry-run')).json)).toEqual([
      'changed',
      'failed',
      'changed',
    ])
    const { status, json } = await project.run(...patch)
    expect([status, statuses(json)]).toEqual([1, ['changed', 'failed', 'changed']])
    expect(names.map((name) => project.json(`library/${name}/preset.json`).availability)).toEqual([
      'Hidden',
      'Available',
      'Hidden',
    ])
  })

  it('previews, skips what is locked, and can be taken back', async () => {
    const project = sampleProject()
    const before = filesIn(project.path('library'))
    const patch = ['patch', '--all', '--path', '/craftingResource', '--set', '77']
    expect((await project.run(...patch, '--dry-run')).stdout).toContain(
      'Ashen_Knight: would change\n  Crafting resource: 4820 → 77',
    )
    expect(filesIn(project.path('library'))).toEqual(before)

    const { json } = await project.run(...patch, '--json')
    expect(json.presets.at(-1)).toMatchObject({
      name: 'QA_Duplicate_Item',
      status: 'skipped',
      error: { code: 'locked' },
    })
    expect(json.written).toHaveLength(7)
    expect(project.read('library/Ashen_Knight/payload.json')).toBe(KNIGHT.replace('4820', '77'))
    await project.run('restore', '--change', json.changeId)
    expect(filesIn(project.path('library'))).toEqual(before)
  })

  it('says so where there is nothing to set', async () => {
    const { stdout } = await sampleProject().run(
      'patch',
      'Ashen_Knight',
      '--path',
      '/stats/gold',
      '--set',
      '7',
    )
    expect(stdout).toContain('Ashen_Knight: unchanged\n  Warning: It has nothing at /stats/gold.')
  })

  it('edits the presets that a query finds', async () => {
    const { json } = await sampleProject().run(
      'patch',
      '--where',
      'emberfall',
      '--path',
      '/compendiumEntries',
      '--remove',
      '--json',
    )
    expect(json.written).toEqual(['library/Ashen_Knight/payload.json'])
  })

  it('does not make a card invalid', async () => {
    const { status, json } = await sampleProject().run(
      'patch',
      'Knight',
      '--card',
      '--path',
      '/availability',
      '--set',
      'Secret',
      '--json',
    )
    expect([status, json.written]).toEqual([1, []])
  })

  it.each([
    [['--path', '/a', '--remove']],
    [['--all', '--path', '/a']],
    [['--all', '--path', '/a', '--set', '1', '--remove']],
  ])('refuses the usage %j', async (flags) =>
    expect((await sampleProject().run('patch', ...flags)).status).toBe(2),
  )
})

describe('fixtures', () => {
  const duplicated = changed(KNIGHT, (save) =>
    save.items.push(itemOf(save, 'Whetstone'), itemOf(save, 'Whetstone')),
  )

  it('expects exactly the problems that a preset has, and fails once they are gone', async () => {
    const project = sampleProject().addPreset('Bug', duplicated)
    await project.run('set', 'Bug', '--expect', 'duplicate-id')
    expect((await project.run('set', 'Bug', '--expect', 'duplicate-id', '--json')).json.written).toEqual([])
    expect(project.json('library/Bug/preset.json').expectedProblems).toEqual([
      { code: 'duplicate-id', subject: expect.stringContaining('items[instanceId='), count: 2 },
    ])
    expect((await project.run('check')).status).toBe(0)

    project.write('library/Bug/payload.json', KNIGHT)
    expect((await project.run('check')).stdout).toContain('[expected-problem-missing]')
    await project.run('set', 'Bug', '--unexpect', 'duplicate-id')
    expect((await project.run('check')).status).toBe(0)
  })

  it('cannot expect what is not there, nor what is always an error', async () => {
    const project = sampleProject().addPreset('Bug', KNIGHT.replace('0'.repeat(32), '5A17'.repeat(8)))
    for (const code of ['grid-overlap', 'identity-present'])
      expect((await project.run('set', 'Bug', '--expect', code, '--json')).json.error.code).toBe('refused')
  })

  it('takes edits again once unlocked', async () => {
    const project = sampleProject()
    await project.run('set', 'QA_Duplicate_Item', '--unlock')
    expect(
      (await project.run('patch', 'QA_Duplicate_Item', '--path', '/craftingResource', '--set', '1')).status,
    ).toBe(0)
  })
})

it('groups findings by cause, with the expected ones apart', async () => {
  const retired = (itemId: string) => setItem(itemId, { itemId: 'Axe_Retired' })
  const project = sampleProject()
    .addPreset('A', changed(KNIGHT, retired('Whetstone')))
    .addPreset(
      'B',
      changed(KNIGHT, retired('Mat_Iron'), setItem('Mat_Echo', { itemId: 'Other', itemLevel: -1 })),
    )
  const { json } = await project.run('check', '--by-cause', '--json')
  expect(json.causes).toMatchObject([
    { title: 'Unknown catalog id "Axe_Retired": Items › Item', presets: ['A', 'B'] },
    { presets: ['B'] },
    { presets: ['B'] },
    { code: 'duplicate-id', expected: true },
  ])
})
