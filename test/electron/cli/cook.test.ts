import { runCli } from '#test/support/cli'
import { filesIn, minimalProject, sampleProject, TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { createHash } from 'node:crypto'
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'

const cook = (project: TestProject, ...args: string[]) =>
  project.run('cook', '--out', 'out', '--json', ...args)
const codesOf = ({ json }: Awaited<ReturnType<typeof cook>>) =>
  json.findings.map(({ code }: { code: string }) => code)

it('writes each payload token for token, where the manifest says, with no notes or labels', async () => {
  const payload = '{"seed": 9007199254740993, "f": 1.0, "s": "Zoë 剣士 🐉 \\u0027"}'
  const project = minimalProject({ defaultPreset: 'old' })
    .addPreset('b', `${payload}\n`, {
      displayName: '剣士',
      aliases: ['Old'],
      notes: 'SECRET',
      labels: ['SECRET'],
    })
    .addPreset('A', {}, { availability: 'Hidden' })
    .addPreset('Z', {}, { availability: 'DevOnly', order: 1 })
  expect((await cook(project)).status).toBe(0)
  const manifest = project.json('out/manifest.json')
  expect(manifest).toMatchObject({ formatVersion: 1, game: 'Test', target: 'shipping', defaultPreset: 'b' })
  expect(manifest.presets.map(({ name, listed }: never) => [name, listed])).toEqual([
    ['Z', false],
    ['A', false],
    ['b', true],
  ])
  const { file, sha256, payloadOffset, payloadLength } = manifest.presets[2]
  const bytes = readFileSync(project.path(`out/${file}`))
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(sha256)
  expect(bytes.subarray(payloadOffset, payloadOffset + payloadLength).toString()).toBe(payload)
  expect(Object.keys(project.json('out/Preset_b.json'))).toEqual([
    'formatVersion',
    'name',
    'displayName',
    'description',
    'icon',
    'classTag',
    'availability',
    'payload',
  ])
  expect(JSON.stringify(filesIn(project.path('out')))).not.toContain('SECRET')
})

it('gives the same bytes from a read-only CRLF checkout in another zone and locale, and writes nothing to it', async () => {
  const [plain, checkout, out] = [sampleProject(), sampleProject(), scratchFolder()]
  await cook(plain)
  for (const file of Object.keys(filesIn(checkout.root))) {
    if (file.endsWith('.json')) checkout.write(file, `\ufeff${checkout.read(file).replaceAll('\n', '\r\n')}`)
    chmodSync(checkout.path(file), 0o444)
  }
  const before = filesIn(checkout.root)
  chmodSync(checkout.root, 0o555)
  const result = await runCli(['--project', checkout.root, 'cook', '--out', out], {
    env: { TZ: 'Asia/Kolkata', LC_ALL: 'tr_TR.UTF-8' },
  })
  chmodSync(checkout.root, 0o755)
  expect(result.status).toBe(0)
  expect(filesIn(out)).toEqual(filesIn(plain.path('out')))
  expect(filesIn(checkout.root)).toEqual(before)
})

it('redoes only what changed, clears what is stale, mends what was tampered with and leaves unknownKeys alone', async () => {
  const project = minimalProject()
    .addPreset('A', {}, { availability: 'DevOnly' })
    .addPreset('B', {})
    .addPreset('C', {})
    .addPreset('D', {})
  await cook(project)
  project.write('out/Preset_Mine.json', 'mine')
  project.write('out/Preset_D.json', 'tampered')
  project.edit('library/A/preset.json', (card) => (card.availability = 'Available'))
  rmSync(project.path('library/B'), { recursive: true })
  const { json } = await cook(project)
  expect(json).toMatchObject({
    written: ['Preset_A.json', 'Preset_D.json', 'manifest.json'],
    removed: ['Preset_B.json'],
  })
  expect(json.summary.changes).toEqual([
    { name: 'A', kind: 'changed', details: ['DevOnly → Available', 'now listed'] },
    { name: 'B', kind: 'removed', details: [] },
  ])
  expect(readdirSync(project.path('out'))).toEqual([
    'Preset_A.json',
    'Preset_C.json',
    'Preset_D.json',
    'Preset_Mine.json',
    'manifest.json',
  ])
})

it('sees through a kept size and time, in a payload and in the output', async () => {
  const project = minimalProject().addPreset('A', '{"gold":1}').addPreset('B', '{"gold":1}')
  const files = ['library/A/payload.json', 'out/Preset_B.json']
  const backdate = () => files.forEach((file) => utimesSync(project.path(file), 1000, 1000))
  await cook(project)
  backdate()
  await cook(project)
  for (const file of files) project.write(file, project.read(file).replace('"gold":1', '"gold":2'))
  backdate()
  expect((await cook(project)).json.written).toEqual(['Preset_A.json', 'Preset_B.json', 'manifest.json'])
  expect(['A', 'B'].map((name) => project.json(`out/Preset_${name}.json`).payload.gold)).toEqual([2, 1])
})

it.each(['manifest.json', 'Preset_A.json'])("refuses to replace somebody else's %s", async (file) => {
  const project = minimalProject().addPreset('A', {})
  project.write(`out/${file}`, '{"mine":true}')
  expect(await cook(project)).toMatchObject({ status: 1, json: { error: { code: 'refused' } } })
  expect(filesIn(project.path('out'))).toEqual({ [file]: '{"mine":true}' })
})

describe('fails, and leaves the previous output as it was, on', () => {
  it.each<[string, (project: TestProject) => unknown]>([
    ['unreadable', (project) => project.addPreset('B', '')],
    ['identity-present', (project) => project.addPreset('B', { accountId: 'kim' })],
    ['name-collision', (project) => project.addPreset('B', {}, { aliases: ['Preset_a'] })],
    [
      'default-preset',
      (project) => project.edit('preset-project.json', (settings) => (settings.defaultPreset = 'Gone')),
    ],
    ['bad-icon', (project) => project.addPreset('B', {}, { icon: '../../../outside.png' })],
    [
      'expected-problem-missing',
      (project) => project.addPreset('B', {}, { expectedProblems: [{ code: 'duplicate-id' }] }),
    ],
  ])('%s', async (code, breakIt) => {
    const project = minimalProject({
      strip: [{ id: 'account', paths: ['/accountId'], mode: 'reset' }],
    }).addPreset('A', {})
    await cook(project)
    const before = filesIn(project.path('out'))
    project.write('library/A/payload.json', { changed: true })
    breakIt(project)
    const result = await cook(project)
    expect(result).toMatchObject({ status: 1, json: { error: { code: 'check-failed' }, written: [] } })
    expect(codesOf(result)).toContain(code)
    expect(filesIn(project.path('out'))).toEqual(before)
  })
})

it('fails on an empty library without creating the output folder', async () => {
  const project = minimalProject()
  expect(await cook(project)).toMatchObject({ status: 1, json: { error: { code: 'empty-library' } } })
  expect(project.exists('out')).toBe(false)
})

it('lets excluded presets be broken, but not be the default', async () => {
  const project = minimalProject({ defaultPreset: 'B' })
    .addPreset('A', {})
    .addPreset('B', {}, { availability: 'DevOnly' })
    .addPreset('C', '', { availability: 'Hidden' })
  const warned = await cook(project, '--exclude', 'hidden')
  expect([warned.status, codesOf(warned)]).toEqual([0, ['dev-only-default']])
  expect(project.exists('out/Preset_C.json')).toBe(false)
  expect((await cook(project, '--exclude', 'Hidden', '--strict')).status).toBe(1)
  expect(codesOf(await cook(project, '--exclude', 'Hidden', 'DevOnly'))).toEqual(['default-preset'])
})

it('warns of an empty shipping menu', async () => {
  const project = minimalProject().addPreset('A', {}, { availability: 'DevOnly' })
  expect(codesOf(await cook(project))).toEqual(['empty-menu'])
  expect(codesOf(await cook(project, '--target', 'development'))).toEqual([])
})

describe('the cache gives the answer of --no-cache after', () => {
  const KNIGHT = 'library/Ashen_Knight/payload.json'
  it.each<[string, (project: TestProject) => unknown]>([
    [
      'an edit of the same size, with its time restored',
      (project) => {
        const { atime, mtime } = statSync(project.path(KNIGHT))
        project.write(KNIGHT, project.read(KNIGHT).replace('"stackCount": 1', '"stackCount": 0'))
        utimesSync(project.path(KNIGHT), atime, mtime)
      },
    ],
    [
      'a change to the schema',
      (project) => project.edit('save.schema.json', (schema) => (schema.required = ['mount'])),
    ],
    [
      'a change to the catalog',
      (project) => project.edit('catalog.json', (catalog) => (catalog.tables.nodes = [])),
    ],
    [
      'a change to the rules',
      (project) =>
        project.edit('preset-project.json', ({ rules }) =>
          rules.push({ type: 'forbid', path: '/characterName', message: 'is out' }),
        ),
    ],
    [
      'a change to a card',
      (project) =>
        project.edit('library/QA_Duplicate_Item/preset.json', (card) => delete card.expectedProblems),
    ],
  ])('%s', async (_, change) => {
    const project = sampleProject()
    expect((await cook(project)).status).toBe(0)
    change(project)
    const cached = await cook(project)
    expect(cached.status).toBe(1)
    expect(cached.json).toEqual((await cook(project, '--no-cache')).json)
  })

  it('a change to the tool', async () => {
    const project = sampleProject()
    const tool = new TestProject()
    cpSync(new URL('../../../dist/node', import.meta.url), tool.path('dist/node'), { recursive: true })
    const sealAfterCheck = async (version: string) => {
      tool.write('package.json', { version })
      await runCli(['check'], { cwd: project.root, cli: join(tool.root, 'dist/node/cli.cjs') })
      return project.read('.preset-studio/cache/check').split('\n')[0]
    }
    const first = await sealAfterCheck('1.0.0')
    expect(await sealAfterCheck('1.0.0')).toBe(first)
    expect(await sealAfterCheck('1.0.1')).not.toBe(first)
  })
})
