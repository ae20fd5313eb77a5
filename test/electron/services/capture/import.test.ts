import { importFiles } from '#services/capture/import'
import { cook } from '#services/cook/cook'
import { packPresets } from '#services/cook/pack'
import { savePresets } from '#services/library/save'
import { incomingFiles } from '#services/sources/import/incoming-files'
import { readZip, writeZip } from '#services/storage/files/zip'
import { ROOT } from '#test/support/folder'
import { PNG } from '#test/support/images'
import { filesIn, minimalProject, sampleProject, TestProject } from '#test/support/project'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const ACCOUNT = 'A1B2C3D4E5F60718293A4B5C6D7E8F90'
const STRIP = [
  { id: 'account', paths: ['/account'], mode: 'pseudonym' },
  { id: 'name', paths: ['/name'], mode: 'reset', value: 'Player', optional: true },
]
const SCHEMA = { properties: { account: {}, name: {}, gold: { type: 'integer' } } }
const SAVE = JSON.stringify({ account: ACCOUNT, name: 'Quiet Otter', gold: 5 })

const emptyProject = () => minimalProject({ strip: STRIP }, SCHEMA)
const zipOf = (files: Record<string, string | Uint8Array>) =>
  writeZip(new Map(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])))
const importInto = async (project: TestProject, paths: string[], options = {}) =>
  importFiles(await project.open(), incomingFiles(paths), options)
const entriesOf = async (path: string) => (await readZip(readFileSync(path))).map((entry) => entry.path)

async function withFixture() {
  const studio = emptyProject().addPreset('Bug_7', '{ "gold": 1.50,\r\n"name": "Zoë" }', {
    availability: 'Hidden',
    aliases: ['Crash'],
    notes: 'Internal: ask the publisher',
    expectedProblems: [{ code: 'schema' }],
  })
  studio.write('library/Bug_7/capture.json', { gold: 1 })
  studio.write('library/Bug_7/repro.txt', 'Internal')
  await savePresets(await studio.open(), 'Locked', [{ name: 'Bug_7', card: { locked: true }, icon: PNG }])
  return studio
}

test('a fixture goes to a tester and comes back whole, without its notes, and overwrites nothing', async () => {
  const [studio, tester] = [await withFixture(), emptyProject()]
  const before = filesIn(studio.path('library/Bug_7'))
  const packed = await studio.run('pack', 'crash', '--out', 'out.zip', '--json')
  expect(packed.json).toMatchObject({ names: ['Bug_7'], withoutNotes: ['Bug_7'] })
  expect(await entriesOf(studio.path('out.zip'))).toEqual([
    'Bug_7/preset.json',
    'Bug_7/payload.json',
    'Bug_7/icon.png',
  ])

  const imported = await tester.run('import', studio.path('out.zip'))
  expect(imported).toMatchObject({ status: 0, stdout: expect.stringContaining('Imported as Bug_7.') })
  const { notes: _, ...card } = studio.json('library/Bug_7/preset.json')
  expect(tester.json('library/Bug_7/preset.json')).toEqual(card)

  await packPresets(await tester.open(), { names: ['Bug_7'], out: tester.path('back.zip') })
  expect(await importInto(studio, [tester.path('back.zip')])).toMatchObject([
    {
      name: 'Bug_7_2',
      notes: [/Bug_7 is taken/, /Crash/].map((text) => expect.stringMatching(text)),
      findings: [{ expected: true }],
    },
  ])
  expect(filesIn(studio.path('library/Bug_7'))).toEqual(before)
  expect(studio.json('library/Bug_7_2/preset.json')).toEqual({ ...card, aliases: undefined })
  expect(filesIn(studio.path('library/Bug_7_2'))).toMatchObject({
    'payload.json': before['payload.json'],
    'icon.png': before['icon.png'],
  })
})

test('a pack takes notes when asked, replaces only a pack, and never holds identity', async () => {
  const studio = await withFixture()
  const pack = async (options = {}) =>
    packPresets(await studio.open(), { names: ['Bug_7'], out: studio.path('out.zip'), ...options })
  await pack({ dryRun: true })
  expect(studio.exists('out.zip')).toBe(false)
  await pack()
  await pack({ notes: true })
  const [card] = await readZip(readFileSync(studio.path('out.zip')))
  expect(String(await card?.read())).toContain('ask the publisher')
  await expect(pack({ out: studio.write('mine.zip', 'mine') })).rejects.toMatchObject({ code: 'file-exists' })
  await expect(pack({ out: studio.path('library/x.zip') })).rejects.toMatchObject({ code: 'refused' })
  studio.addPreset('Raw', SAVE)
  await expect(pack({ names: ['Raw'] })).rejects.toThrow(/there is identity in Raw/)
})

test('a variant travels without anything of its link', async () => {
  const studio = emptyProject().addPreset('Rich', { gold: 9 }, { basedOn: 'Secret', varied: ['/gold'] })
  await packPresets(await studio.open(), { names: ['Rich'], out: studio.path('out.zip') })
  const [card] = await readZip(readFileSync(studio.path('out.zip')))
  const tester = emptyProject()
  await importInto(tester, [studio.path('library/Rich')])
  for (const text of [String(await card?.read()), tester.read('library/Rich/preset.json')])
    expect(text).not.toMatch(/basedOn|varied/)
})

test('a sent preset passes the gate, card and name too, and a lock that was broken stays broken', async () => {
  const sender = minimalProject().addPreset(`Of_${ACCOUNT}`, SAVE, {
    notes: `Account ${ACCOUNT}`,
    icon: '../../x.png',
  })
  sender.addPreset('Edited', { gold: 1 }).write('x.png', PNG)
  const locks = [`Of_${ACCOUNT}`, 'Edited'].map((name) => ({ name, card: { locked: true } }))
  await savePresets(await sender.open(), 'Locked', locks)
  sender.write('library/Edited/payload.json', { gold: 2 })

  const project = emptyProject()
  expect(await importInto(project, [sender.path('library')])).toMatchObject([
    { name: 'Edited', findings: [{ code: 'locked-payload-changed' }] },
    { name: 'Of', stripped: [{ rule: 'account' }], findings: [], notes: [expect.stringContaining('icon')] },
  ])
  expect(JSON.stringify(filesIn(project.root))).not.toContain(ACCOUNT)
})

test("a ticket's ZIP or folder gives a result per file, and a dry run the same", async () => {
  const files = {
    'a/slot.json': SAVE,
    'b/slot.json': SAVE,
    'cut.json': SAVE.slice(0, 20),
    'other.json': '{"volume":1}',
    'shot.png': PNG,
    'steps.txt': 'Open the door.',
    '__MACOSX/._slot.json': 'litter',
  }
  const ticket = new TestProject()
  for (const [path, content] of Object.entries(files)) ticket.write(`folder/${path}`, content)
  for (const path of [ticket.write('ticket.zip', await zipOf(files)), ticket.path('folder')]) {
    const project = emptyProject()
    for (const dryRun of [true, false]) {
      expect(await importInto(project, [path], { strip: ['name'], dryRun })).toMatchObject([
        { name: 'slot', file: expect.stringMatching(/\/a\/slot.json$/) },
        { name: 'slot_2' },
        { error: { code: 'unreadable' } },
        { error: { code: 'not-this-game' } },
        { status: 'skipped' },
        { status: 'skipped' },
      ])
      expect(project.exists('library/slot')).toBe(!dryRun)
    }
    expect(JSON.stringify(filesIn(project.root))).not.toMatch(new RegExp(`${ACCOUNT}|Otter`))
    expect(project.json('library/slot/preset.json')).toMatchObject({
      availability: 'DevOnly',
      strip: ['name'],
    })
    await expect(importInto(project, [path], { strip: ['nmae'] })).rejects.toMatchObject({ code: 'usage' })
  }
})

test("cooked presets import with their cards and icons, the release's too", async () => {
  const studio = await withFixture()
  await cook(await studio.open(), { out: studio.path('out'), target: 'development' })
  for (const path of ['out', 'out/Preset_Bug_7.json']) {
    const project = emptyProject()
    const outcomes = await importInto(project, [studio.path(path)])
    expect(outcomes.filter(({ status }) => status !== 'skipped')).toMatchObject([
      { kind: 'cooked', name: 'Bug_7' },
    ])
    expect(project.json('library/Bug_7/preset.json')).toMatchObject({
      availability: 'Hidden',
      icon: 'icon.png',
    })
    expect(project.read('library/Bug_7/payload.json')).toContain('"gold": 1.50')
  }

  const release = join(ROOT, 'test/compat/releases/0.1.0/files')
  const cooked = Object.keys(filesIn(release)).filter((file) => /\/Preset_\w+\.json$/.test(file))
  expect(await importInto(sampleProject(), [join(release, cooked[0]!)])).toMatchObject([{ kind: 'cooked' }])
})

test('an archive can neither lead outside nor unpack past the limits', async () => {
  const zip = await zipOf({ 'xx/xx/out.json': SAVE, 'fine.json': SAVE })
  /** Changes a field of every entry in the archive's directory. */
  function declaring(archive: Buffer, offset: number, value: number) {
    const copy = Buffer.from(archive)
    for (let at = copy.indexOf('PK\x01\x02'); at >= 0; at = copy.indexOf('PK\x01\x02', at + 1))
      copy.writeUInt32LE(value, at + offset)
    return copy
  }
  const many = await zipOf(Object.fromEntries([...'123456789'].map((name) => [name, SAVE])))
  const project = emptyProject()
  const outcomesOf = (bytes: Buffer) => importInto(project, [new TestProject().write('t.zip', bytes)])
  const faultOf = async (bytes: Buffer) => JSON.stringify((await outcomesOf(bytes))[0])

  expect(await faultOf(declaring(zip, 24, 2 ** 31))).toContain('limit of 128 MB')
  expect(await faultOf(declaring(many, 24, 2 ** 27))).toContain('limit of 1024 MB')
  expect(await faultOf(declaring(zip, 24, 10))).toContain('too many bytes')
  expect(await faultOf(declaring(zip, 16, 1))).toContain('checksum is wrong')
  expect(await faultOf(zip.subarray(0, 100))).toContain('ZIP archive cannot be read')
  expect(await faultOf(await zipOf({ 'inner.zip': zip }))).toContain('archive inside an archive')
  expect(project.exists('library')).toBe(false)

  const escaping = Buffer.from(zip.toString('latin1').replaceAll('xx/xx/', '../../'), 'latin1')
  expect(await outcomesOf(escaping)).toMatchObject([{ error: { code: 'outside-project' } }, { name: 'fine' }])
})
