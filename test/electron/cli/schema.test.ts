import { describe, expect, it } from 'vitest'
import { filesIn, minimalProject, sampleProject, TestProject } from '#test/support/project'

/** The knight as another build of the game would save it. */
function saveOfBuild(project: TestProject, change: (text: string) => string) {
  return new TestProject().write('save.json', change(project.read('library/Ashen_Knight/payload.json')))
}

const renaming = (text: string) =>
  text.replaceAll('"stackCount"', '"quantity"').replaceAll('"topLeftIndex"', '"gridIndex"')

describe('schema update', () => {
  it('changes nothing for a save that fits', async () => {
    const project = sampleProject()
    const { json } = await project.run(
      'schema',
      'update',
      '--from',
      saveOfBuild(project, (text) => text),
      '--json',
    )
    expect(json).toMatchObject({ changes: [], written: [] })
  })

  it('previews renamed fields, then makes rules, views and presets follow them', async () => {
    const project = sampleProject()
    const update = ['schema', 'update', '--from', saveOfBuild(project, renaming), '--rename-in-presets']
    const before = filesIn(project.root)
    expect((await project.run(...update, '--dry-run')).stdout).toContain(
      '/items/*/stackCount is now called quantity.',
    )
    expect(filesIn(project.root)).toEqual(before)

    const { json } = await project.run(...update, '--json')
    expect(json.presets).toContainEqual({ name: 'QA_Duplicate_Item', status: 'skipped' })
    expect(project.read('preset-project.json')).not.toMatch(/stackCount|topLeftIndex/)
    expect(project.json('save.schema.json').definitions.item.properties.quantity.title).toBe('Stack size')
    expect((await project.run('check', 'Ashen_Knight', '--json')).json.findings).toEqual([])
    project.edit(
      'library/Ashen_Knight/payload.json',
      (save) => (save.inventorySlots[1].gridIndex = save.inventorySlots[0].gridIndex),
    )
    expect((await project.run('check', 'Ashen_Knight')).stdout).toContain('grid-overlap')
  })

  it('drafts a migration for a new save version, and strips new identity', async () => {
    const project = sampleProject()
    const save = saveOfBuild(project, (text) =>
      renaming(text).replace('"saveVersion": 3', '"saveVersion": 4, "contact": "ann@example.com"'),
    )
    expect((await project.run('schema', 'update', '--from', save)).status).toBe(0)
    expect(project.json('preset-project.json').strip.at(-1)).toMatchObject({ paths: ['/contact'] })
    expect(JSON.stringify(filesIn(project.root))).not.toContain('ann@example.com')
    await project.run('migrate')
    expect(project.json('library/Ashen_Knight/payload.json').items[0]).toHaveProperty('quantity')
    expect((await project.run('check', 'Ashen_Knight', '--json')).json.findings).toEqual([])
  })

  it('loosens only what refuses the save', async () => {
    const properties = {
      hp: { type: 'integer', minimum: 0, maximum: 10 },
      mode: { enum: ['easy'] },
      pet: { type: 'string' },
      home: { anyOf: [{ type: 'null' }, { type: 'string' }] },
      mana: { type: 'number' },
    }
    const project = minimalProject({}, { type: 'object', required: ['hp', 'mana'], properties })
    const save = project.write('save.json', {
      hp: 12.5,
      mode: 'hard',
      pet: { kind: 'cat' },
      home: 4,
      armor: 1,
    })
    await project.run('schema', 'update', '--from', save, '--not-renamed', 'mana', '--prune')
    expect(project.json('save.schema.json')).toEqual({
      type: 'object',
      required: ['hp'],
      properties: {
        hp: { type: 'number', minimum: 0 },
        mode: { enum: ['easy', 'hard'] },
        pet: { type: ['string', 'object'], properties: { kind: { type: ['string', 'null'] } } },
        home: { anyOf: [{ type: 'null' }, { type: 'string' }, { type: 'number' }] },
        armor: { type: 'number' },
      },
    })
  })

  it('finds identity in a list that was empty in the sample, and so does a capture', async () => {
    const [project, saves] = [new TestProject(), new TestProject()]
    await project.run('init', '.', '--from', saves.write('a.json', { hp: 1, friends: [] }))
    const later = saves.write('b.json', { hp: 2, friends: [{ email: 'ann@example.com', level: 3 }] })
    expect((await project.run('capture', 'Hero', '--from', later, '--dry-run')).stdout).toContain(
      'No rule strips /friends/*/email',
    )
    await project.run('schema', 'update', '--from', later)
    expect(project.json('save.schema.json').properties.friends.items.properties.level).toEqual({
      type: 'number',
    })
    await project.run('capture', 'Hero', '--from', later)
    expect(project.json('library/Hero/payload.json').friends).toEqual([{ email: '', level: 3 }])
  })

  it('prints a doubtful rename with its answer, and tells a nightly job through --exit-code', async () => {
    const project = minimalProject({}, { properties: { hp: { type: 'number' }, gold: { type: 'number' } } })
    const update = ['schema', 'update', '--from', project.write('save.json', { hp: 1, coins: 7 })]
    expect(await project.run(...update, '--dry-run', '--exit-code')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('--rename "/gold=coins"'),
    })
    expect((await project.run(...update, '--exit-code')).stderr).toContain('needs --dry-run')
    expect((await project.run(...update, '--rename', '/gold=coins')).stdout).toContain('now called coins')
    expect((await project.run(...update, '--dry-run', '--exit-code')).status).toBe(0)

    const table = ['catalog', 'import', project.write('items.csv', 'id,name\naxe,Axe')]
    expect((await project.run(...table, '--dry-run', '--exit-code')).status).toBe(1)
    await project.run(...table)
    expect((await project.run(...table, '--dry-run', '--exit-code')).status).toBe(0)
  })

  it("refuses another game's save, and an older one", async () => {
    const project = sampleProject()
    const codeFor = async (change: (text: string) => string) =>
      (await project.run('schema', 'update', '--from', saveOfBuild(project, change), '--json')).json.error
        .code
    expect(await codeFor(() => '{"deck":[]}')).toBe('not-this-game')
    expect(await codeFor((text) => text.replace('"saveVersion": 3', '"saveVersion": 2'))).toBe('refused')
  })
})
