import { capturePreset } from '#services/capture/apply'
import { cook } from '#services/cook/cook'
import { exportPreset } from '#services/cook/export'
import { updateProjectSchema } from '#services/setup/schema-update'
import { createFromSaves } from '#services/setup/from-saves'
import { readSave } from '#services/sources/read-save'
import { SaveFolder } from '#services/sources/save-folder'
import { decodeGameFile } from '#services/sources/saves/game-file'
import { sha256 } from '#services/storage/files/hash'
import { updateUserSettings } from '#services/storage/user-settings'
import { checksumNotes } from '#shared/formats/saves/converters'
import { minimalProject, TestProject } from '#test/support/project'
import { readFileSync, utimesSync } from 'node:fs'
import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'

const script = (code: string) => [process.execPath, '-e', code]
const XOR = script('process.stdout.write(fs.readFileSync(0).map((byte) => byte ^ 170))')
const xor = (text: string) => Buffer.from(Buffer.from(text).map((byte) => byte ^ 170))
const define = (decode: string[], encode?: string[]) =>
  updateUserSettings({ converters: { cipher: { decode, encode } } })
const decode = () => decodeGameFile(xor('{"gold":5}'), { converter: 'cipher' })

test('set-up, capture, a save folder, the schema and export all go through the converter', async () => {
  define(XOR, XOR)
  const [saves, project] = [new TestProject(), new TestProject()]
  const path = saves.write('slot.dat', xor('{"gold":5,"town":"Rowe"}'))
  utimesSync(path, 1e9, 1e9)
  const proposal = await createFromSaves({ folder: project.root, from: [path], converter: 'cipher' })
  expect(proposal.form).toEqual(['the converter "cipher"'])
  project.edit('preset-project.json', (settings) => {
    settings.sources = { saves: { type: 'folder', path: saves.root, files: '*.dat' } }
  })
  const opened = await project.open()
  await capturePreset(opened, { name: 'Hero', save: await readSave(opened, { kind: 'file', path }) })
  expect(project.json('library/Hero/payload.json')).toEqual({ gold: 5, town: 'Rowe' })

  project.edit('library/Hero/payload.json', (payload) => (payload.gold = 900))
  await exportPreset(opened, { name: 'Hero', out: path })
  expect(readFileSync(path)).toEqual(xor('{"gold":900,"town":"Rowe"}'))
  expect((await new SaveFolder(opened, 'saves').open('slot.dat')).text).toContain('900')

  await updateProjectSchema(opened, { from: [saves.write('new.bin', xor('{"gold":1,"town":"A","pets":2}'))] })
  expect(project.json('save.schema.json').properties).toHaveProperty('pets')
})

test('cook writes each save through the converter as it is now, or else nothing', async () => {
  const project = minimalProject({ save: { converter: 'cipher' } }).addPreset('Hero', '{"gold":1}')
  const cookIt = async (cache = true) =>
    cook(await project.open(), { out: project.path('out'), target: 'development', cache })
  await expect(cookIt()).rejects.toMatchObject({ code: 'no-converter' })
  expect(project.exists('out/manifest.json')).toBe(false)

  define(XOR, XOR)
  await cookIt()
  const saved = xor('{"gold":1}')
  expect(readFileSync(project.path('out/Preset_Hero.sav'))).toEqual(saved)
  expect(project.json('out/manifest.json').presets).toMatchObject([
    { saveFile: 'Preset_Hero.sav', saveSha256: sha256(saved) },
  ])
  for (const cache of [true, false]) expect(await cookIt(cache)).toMatchObject({ written: [], removed: [] })

  define(XOR, script('process.exit(2)'))
  await expect(cookIt()).rejects.toThrow(/status 2.*stopped at Hero/)
  expect(readFileSync(project.path('out/Preset_Hero.sav'))).toEqual(saved)
})

test("a cook's preview fails without the converter, and does not run it", async () => {
  const project = minimalProject({ save: { converter: 'cipher' } }).addPreset('Hero', '{"gold":1}')
  const preview = async () =>
    cook(await project.open(), { out: project.path('out'), target: 'development', dryRun: true })
  updateUserSettings({ converters: {} })
  await expect(preview()).rejects.toThrow(/"cipher", which you have not defined/)
  define(XOR)
  await expect(preview()).rejects.toThrow(/no encode command/)
  define(XOR, script('process.exit(2)'))
  expect(await preview()).toMatchObject({ passed: true, written: [] })
})

test.each(['cipher', 'constructor', 'node'])('the undefined converter %s runs nothing', async (converter) => {
  updateUserSettings({ converters: {} })
  await expect(decodeGameFile(Buffer.from('{}'), { converter })).rejects.toMatchObject({
    code: 'no-converter',
    message: expect.stringContaining(`settings.json as "converters": {"${converter}":{"decode":`),
  })
})

test.each([
  ['fails', script('throw new Error("Bad key for kim@example.com")'), /status 1: Error: Bad key for …\.$/],
  ['is missing', ['no-such-converter'], /there is no program "no-such-converter"/],
  ['is silent', script(''), /wrote nothing/],
  [
    'writes no JSON',
    script('console.log("Done.")'),
    /made of the file cannot be read.* text that is not JSON/,
  ],
  [
    'never stops writing',
    script('const write = () => process.stdout.write(Buffer.alloc(1 << 20), write); write()'),
    /more than the limit of 128 MB/,
  ],
])('a converter that %s gets a clear error', async (_, command, message) => {
  define(command)
  await expect(decode()).rejects.toThrow(message)
})

test('a converter that hangs is stopped, and ends the listing of a folder', async () => {
  process.env.PRESET_STUDIO_TIMEOUT = '0.3'
  define(script('process.on("SIGTERM", () => {}); setInterval(() => {}, 1000)'))
  const project = minimalProject({
    save: { converter: 'cipher' },
    sources: { saves: { type: 'folder', path: 'Saved' } },
  })
  project.write('Saved/a.json', '{}')
  await expect(new SaveFolder(await project.open(), 'saves').list()).rejects.toThrow(/within 0.3 s/)
})

test.each([
  [undefined, /no encode command/],
  [script('process.stdout.write("half"); process.exitCode = 3'), /\(encode\) failed with status 3/],
])('a save that cannot be encoded leaves the old file as it was', async (encode, message) => {
  define(XOR, encode)
  const project = minimalProject({ save: { converter: 'cipher' } }).addPreset('Hero', { gold: 1 })
  const out = project.write('slot.dat', 'old')
  await expect(exportPreset(await project.open(), { name: 'Hero', out, force: true })).rejects.toThrow(
    message,
  )
  expect(project.read('slot.dat')).toBe('old')
})

const base64 = (text: string) => Buffer.from(text, 'latin1').toString('base64')

test.each([
  [base64('{"inn":"Zo\xeb"}'), 'Inside its base64, the file is not valid UTF-8 at line 1, column 11.'],
  [
    base64(encodeURIComponent('{"inn":"Zoë","beds":[1,2,3]}')),
    'Inside its base64, the file is percent-encoded',
  ],
  [`Begin${deflateSync('{"a":1}').toString('base64')}==End`, 'The file is text that is not JSON.'],
  ['{"at": {"type": "Vector", 1, 2}}', 'A field name in double quotes is missing at line 1, column 27.'],
  ['{"id":"\x80\x81"}', 'It holds raw bytes'],
  ['\x01\x02\x03\x04\x05\x06', 'binary or encrypted data'],
])('the refusal of %j is true, and points to converters', async (text, fault) => {
  const { message } = await decodeGameFile(Buffer.from(text, 'latin1')).catch((error) => error)
  expect(message).toContain(fault)
  expect(message).toContain('a converter can read it')
  expect(message).not.toContain('save it as')
})

test.each([
  ['plain', Buffer.from('{"inn":"Zo')],
  ['compressed', deflateSync(JSON.stringify({ beds: [...Array(200).keys()] })).subarray(0, 60)],
])('a %s save that is cut short needs a new copy, not a converter', async (_, file) => {
  const { message } = await decodeGameFile(file).catch((error) => error)
  expect(message).toMatch(/cut short.*get a new copy/)
  expect(message).not.toContain('converter')
})

test.each([
  ['HERO', '{"level":4}'],
  ['save_v2 = ', '{\n  "level": 4\n}'],
  ['HERO', '[\n  {\n    "level": 4\n  }\n]'],
  ['Meta{"v":1}\n', '{"level":4}'],
])('%j is the header of %j', async (header, text) => {
  expect(await decodeGameFile(Buffer.from(header + text))).toMatchObject({ text, form: { header } })
})

test('set-up and export warn of a checksum, unless a converter looks after it', async () => {
  const project = new TestProject()
  const save = { data: { gold: 5 }, checksum: 'ab12cd34ef56ab12' }
  const from = [new TestProject().write('slot.json', save)]
  const warning = expect.stringMatching(/^\/checksum looks like a checksum.*A converter/)
  expect((await createFromSaves({ folder: project.root, from })).notes).toContainEqual(warning)
  project.addPreset('Hero', save)
  const exported = await exportPreset(await project.open(), { name: 'Hero', out: project.path('out.json') })
  expect(exported.notes).toContainEqual(warning)
  expect(checksumNotes(save, 'signer')).toEqual([])
  expect(checksumNotes({ meta: { CRC32: 77 } }, undefined)).toHaveLength(1)
  expect(checksumNotes({ signature: 'Fireball', buildHash: 'ab12cd34ef56' }, undefined)).toEqual([])
})
