import { checkProject } from '#services/check/check'
import { MAX_SAVE_BYTES } from '#shared/base/limits'
import { filesIn, minimalProject, sampleProject, TestProject } from '#test/support/project'
import { mkdirSync, rmSync, symlinkSync, truncateSync } from 'node:fs'
import { describe, expect, it } from 'vitest'

const SCHEMA = { type: 'object', properties: { gold: { type: 'integer', title: 'Gold <b>' } } }
const withOneError = () =>
  minimalProject({}, SCHEMA).addPreset('Good', { gold: 1 }).addPreset('Bad', { gold: 'a&\u001b[31m\nb' })

describe('reports a finding', () => {
  it('as JSON', async () => {
    expect(await withOneError().run('check', '--json')).toMatchObject({
      status: 1,
      stderr: '',
      json: {
        findings: [
          {
            preset: 'Bad',
            code: 'schema',
            severity: 'error',
            path: '/gold',
            subject: 'gold',
            file: 'library/Bad/payload.json',
            line: 2,
            column: 11,
          },
        ],
      },
    })
  })

  it("as one line of text, whatever the users' text holds", async () => {
    expect((await withOneError().run('check')).stdout).toBe(
      'library/Bad/payload.json:2:11: error: Gold <b> must be a whole number, but is "a&\\x1b[31m b". [schema]\nChecked 2 presets: 1 error, 0 warnings.\n',
    )
  })

  it('as JUnit', async () => {
    const { stdout, status } = await withOneError().run('check', '--format', 'junit')
    expect(status).toBe(1)
    expect(stdout).toContain('tests="2" failures="1"')
    expect(stdout).toContain(
      '<failure type="schema" message="Gold &lt;b&gt; must be a whole number, but is &quot;a&amp;\ufffd[31m',
    )
  })

  it('as SARIF', async () => {
    const { version, runs } = (await withOneError().run('check', '--format', 'sarif')).json
    expect(version).toBe('2.1.0')
    expect(runs[0].results).toMatchObject([
      {
        ruleId: 'schema',
        level: 'error',
        locations: [
          {
            physicalLocation: {
              artifactLocation: { uri: 'library/Bad/payload.json' },
              region: { startLine: 2 },
            },
          },
        ],
      },
    ])
  })
})

it('names each bad preset, and lets none hide another', async () => {
  const project = minimalProject()
    .addPreset('Good', {})
    .addPreset('Empty', '')
    .addPreset('Merged', '{\n<<<<<<< HEAD\n}')
  project
    .addPreset('Newer', {}, { formatVersion: 2 })
    .addPreset('Typo', {}, { availability: 'Availabel' })
    .addPreset('Huge', '')
    .addPreset('Linked', {})
  truncateSync(project.path('library/Huge/payload.json'), MAX_SAVE_BYTES + 1)
  rmSync(project.path('library/Linked/payload.json'))
  symlinkSync(new TestProject().write('outside.json', {}), project.path('library/Linked/payload.json'))
  const { findings } = (await project.run('check', '--json')).json
  expect(findings.map(({ preset, code, message }: never) => `${preset} ${code}: ${message}`)).toEqual([
    'Empty unreadable: The file is empty.',
    expect.stringMatching(/^Huge unreadable: .*limit of 128 MB/),
    expect.stringMatching(/^Linked unreadable: .*outside the project/),
    expect.stringMatching(/^Merged unreadable: .*merge conflict marker at line 2/),
    expect.stringMatching(/^Newer unsupported-version: .*format version 2/),
    expect.stringMatching(
      /^Typo unreadable: .*availability should be "Available", "DevOnly" or "Hidden", not "Availabel" \(line 4/,
    ),
  ])
  expect((await project.run('list', '--json')).json.presets).toHaveLength(7)
})

it('passes over the empty folder that Perforce leaves of a deleted preset, and over stray files', async () => {
  const project = minimalProject().addPreset('Good', {})
  mkdirSync(project.path('library/Deleted'))
  project.write('library/Thumbs.db', '')
  expect(await project.run('check', '--json')).toMatchObject({ status: 0, json: { checked: ['Good'] } })
})

it('takes the changed files of a pre-submit hook', async () => {
  const project = withOneError()
  const checked = async (...targets: string[]) =>
    (await project.run('check', '--json', ...targets)).json.checked
  expect(
    await checked('library\\Good\\payload.json', '../Source/Game.cpp', 'library/Deleted/preset.json'),
  ).toEqual(['Good'])
  expect(await checked(project.path('save.schema.json'))).toEqual(['Bad', 'Good'])
  expect(await checked('preset_bad')).toEqual(['Bad'])
  expect((await project.run('check', 'README.md')).status).toBe(0)
})

it('finds the same on worker threads as on one', async () => {
  const project = minimalProject({}, SCHEMA)
  for (let index = 0; index < 40; index++)
    project.addPreset(`P${index}`, { gold: index % 3 ? index : `${index}` })
  const opened = await project.open()
  const inline = await checkProject(opened, { cache: false })
  expect(inline.findings).toHaveLength(14)
  expect(await checkProject(opened, { cache: false, inBackground: true })).toEqual(inline)
})

describe('a schema', () => {
  it('may refer to other files of the project', async () => {
    const project = minimalProject({}, { properties: { bag: { $ref: 'parts/bag.json' } } }).addPreset('A', {
      bag: { gold: 'x' },
    })
    project.write('parts/bag.json', {
      properties: { gold: { $ref: '#/$defs/coins' } },
      $defs: { coins: { type: 'integer' } },
    })
    expect((await project.run('check', '--json')).json.findings).toMatchObject([
      { code: 'schema', path: '/bag/gold' },
    ])
  })

  it.each(['../other.json', 'https://example.invalid/schema.json', 'file:///schema.json'])(
    'may not refer to %s',
    async ($ref) => {
      expect(await minimalProject({}, { $ref }).run('check', '--json')).toMatchObject({
        status: 1,
        json: { error: { code: 'outside-project' } },
      })
    },
  )
})

it('places a mistake in the project file', async () => {
  const { json } = await minimalProject({ rules: [{ type: 'unique', collection: 'itmes' }] }).run(
    'check',
    '--json',
  )
  expect(json.error).toMatchObject({
    file: 'preset-project.json',
    line: 7,
    message: expect.stringContaining('"itmes"'),
  })
})

it('fixes what is plain, previews first, and leaves expected problems alone', async () => {
  const project = sampleProject()
  project.edit('library/QA_Duplicate_Item/preset.json', (card) => (card.locked = false))
  project.edit('library/Ashen_Knight/payload.json', (save) => {
    save.items.shift()
    save.inventorySlots[1].topLeftIndex = 0
  })
  const before = filesIn(project.path('library'))
  const preview = await project.run('fix', '--dry-run', '--json')
  expect(filesIn(project.path('library'))).toEqual(before)
  const fixed = await project.run('fix', '--json')
  expect(fixed.json.presets).toEqual(preview.json.presets)
  expect(fixed.json).toMatchObject({
    written: ['library/Ashen_Knight/payload.json'],
    presets: [{ fixes: [{ code: 'dangling-reference' }, { code: 'grid-overlap' }] }],
  })
  expect((await project.run('check')).status).toBe(0)
})

it('fixes thousands of problems, and gives no two items the same free cell', async () => {
  const project = sampleProject()
  const guid = (count) => String(count).padStart(32, 'A')
  project.edit('library/Fresh_Start/payload.json', (save) => {
    for (let count = 0; count < 40; count++) {
      save.items.push({ instanceId: guid(count), itemId: 'Potion_Helth', stackCount: 999 })
      if (count < 30)
        save.inventorySlots.push({ instanceId: guid(count), topLeftIndex: count < 20 ? 0 : 500 })
    }
    for (let count = 0; count < 3000; count++)
      save.inventorySlots.push({ instanceId: String(count).padStart(32, 'B'), topLeftIndex: 900 })
  })
  const { json } = await project.run('fix', '--json')
  expect(json.presets).toMatchObject([{ name: 'Fresh_Start', remaining: 0 }])
  expect(json.presets[0].fixes).toHaveLength(3000 + 40 + 40 + 10 + 19 + 10)
})

it('takes an id that differs only in its number for a new item, not for a slip', async () => {
  const project = sampleProject()
  project.edit('library/Fresh_Start/payload.json', (save) => (save.items[0].itemId += '2'))
  expect((await project.run('fix', '--json')).json).toMatchObject({
    written: [],
    presets: [{ remaining: 1 }],
  })
})

it('fixes a save that was copied in by hand without leaving copies of its identity behind', async () => {
  const project = sampleProject()
  project.edit('library/Fresh_Start/payload.json', (save) => {
    save.accountId = '0F1E2D3C4B5A69788796A5B4C3D2E1F0'
    save.items[0].stateModules = [
      { structName: 'Remnant', data: '{"owner":"0f1e2d3c-4b5a-6978-8796-a5b4c3d2e1f0"}' },
    ]
  })
  expect((await project.run('fix')).status).toBe(0)
  expect(project.read('library/Fresh_Start/payload.json')).not.toMatch(/0f1e2d3c/i)
})

it('offers the last good version of a damaged preset', async () => {
  const project = sampleProject()
  await project.run('set', 'Fresh_Start', '--description', 'Kept')
  project.write('library/Fresh_Start/payload.json', '<<<<<<< HEAD')
  const { stdout, stderr } = await project.run('check')
  expect(stdout).toContain('library/Fresh_Start/payload.json:1:1: error: There is an unresolved merge')
  expect(stderr).toContain('preset-studio restore Fresh_Start')
})
