import { gatedRoundTrip } from '#services/capture/hidden-identity'
import { importFiles } from '#services/capture/import'
import { checkProject } from '#services/check/check'
import { fixPresets } from '#services/check/fix'
import { cook } from '#services/cook/cook'
import { PresetFiles } from '#services/library/preset-files'
import { gameError } from '#services/sources/games/live-game'
import { PayloadChecker } from '#shared/check/payload-checker'
import { addElement } from '#shared/views/elements'
import { gameWith } from '#test/support/game-model'
import { PNG, pngWith } from '#test/support/images'
import { filesIn, minimalProject, sampleProject, type TestProject } from '#test/support/project'
import { scratchFolder } from '#test/support/scratch'
import { describe, expect, it } from 'vitest'

const [KIM, LEE] = ['76561198012345678', '76561198087654321']
const RULE = { id: 'account', paths: ['/account', '/state/account'], mode: 'reset' }
const base64 = (text: string) => Buffer.from(text).toString('base64')

const findingsOf = async (project: TestProject) => (await checkProject(await project.open())).findings
const filesWithIdentity = async (project: TestProject) =>
  (await findingsOf(project))
    .filter(({ code }) => code === 'identity-present')
    .map(({ file }) => file.split('/').at(-1))
const fix = async (project: TestProject) =>
  (await fixPresets(await project.open(), undefined, false)).presets[0]
const libraryOf = (project: TestProject) => JSON.stringify(filesIn(project.path('library')))

describe('a rule that is added later', () => {
  it('is checked and fixed in the payload, the base and the card, with one stand-in for each id', async () => {
    const project = minimalProject({
      strip: [{ id: 'players', paths: ['/bank/*'], keys: true, mode: 'pseudonym' }],
    }).addPreset('A', { bank: { [LEE]: 2 }, log: `met ${KIM}` }, { notes: `From ${KIM}` })
    project.write('library/A/capture.json', { bank: { [KIM]: 1, [LEE]: 2 } })
    expect(await filesWithIdentity(project)).toEqual(['payload.json', 'capture.json', 'capture.json'])
    expect(await fix(project)).toMatchObject({ status: 'changed', remaining: 0 })
    expect(project.json('library/A/payload.json')).toEqual({
      bank: { '19900000000000001': 2 },
      log: 'met 19900000000000002',
    })
    expect(project.json('library/A/capture.json').bank).toEqual({
      '19900000000000001': 2,
      '19900000000000002': 1,
    })
    expect(libraryOf(project)).not.toContain(KIM)
    expect(await findingsOf(project)).toEqual([])
  })

  it('is found in a base that equals the payload, and in one whose payload is clean, also from the cache', async () => {
    const project = minimalProject({ strip: [RULE] }).addPreset('A', { account: KIM })
    project.write('library/A/capture.json', { account: KIM })
    expect(await filesWithIdentity(project)).toEqual(['payload.json', 'capture.json'])
    project.write('library/A/payload.json', { account: '' })
    for (let run = 0; run < 2; run++) expect(await filesWithIdentity(project)).toEqual(['capture.json'])
    expect(await fix(project)).toMatchObject({ status: 'changed', remaining: 0 })
    expect(libraryOf(project)).not.toContain(KIM)
  })

  it('is not fixed while an encoded copy would stay behind unseen', async () => {
    const project = minimalProject({ strip: [RULE] }).addPreset('A', { account: KIM, blob: base64(KIM) })
    expect((await findingsOf(project)).map(({ path }) => path)).toEqual(['/blob', '/account'])
    expect(await fix(project)).toMatchObject({ status: 'failed', error: { code: 'encoded-identity' } })
  })

  it('does not put the id into its own findings', async () => {
    const project = minimalProject({
      strip: [
        { id: 'keys', paths: ['/players/*'], keys: true, mode: 'pseudonym' },
        { id: 'friends', paths: ['/players/*/friend'], mode: 'pseudonym' },
      ],
    }).addPreset('A', { players: { [KIM]: { friend: LEE } } })
    const findings = await findingsOf(project)
    expect(findings).toHaveLength(2)
    expect(JSON.stringify(findings)).not.toContain('7656119')
  })
})

it.each([
  ['JSON in a string that the project does not declare', { state: JSON.stringify({ account: KIM }) }, 0],
  ['JSON with NaN in a string', { state: `{"account":"${KIM}","x":NaN}` }, 0],
  ['a key in another case', { account: '', Account: KIM }, 0],
  ['the first of two equal keys', `{"account":"${KIM}","account":""}`, 1],
  ['broken JSON in a string', { state: `{"account":"${KIM}",` }, 1],
])('check finds identity in %s', async (_, payload, remaining) => {
  const project = minimalProject({ strip: [RULE] }).addPreset('A', payload)
  expect(await filesWithIdentity(project)).toEqual(['payload.json'])
  expect(await fix(project)).toMatchObject({ remaining })
})

it('check reads a conflicted base, a save that was left in the folder and the header line', async () => {
  const project = minimalProject(
    { strip: [RULE], save: { form: { header: 'owner=kim@example.com\n' } } },
    { type: 'object', properties: { account: {}, gold: {} } },
  ).addPreset('A', { account: '' })
  project.write('library/A/capture.json', `{\n<<<<<<< ours\n"account": "${KIM}"\n`)
  project.write('library/A/repro.sav', base64(JSON.stringify({ account: KIM, gold: 1 })))
  project.write('library/A/other.json', { unrelated: 1 })
  expect(await filesWithIdentity(project)).toEqual(['preset-project.json', 'capture.json', 'repro.sav'])
})

it("an icon's metadata is not cooked, passes a strict check, and goes with fix", async () => {
  const project = minimalProject().addPreset('A', {}, { icon: 'icon.png' })
  project.write('library/A/icon.png', pngWith({ tEXt: 'Author\0kim' }))
  const out = scratchFolder()
  const { passed } = await cook(await project.open(), { out, target: 'shipping', strict: true })
  expect(passed).toBe(true)
  expect(filesIn(out)['Preset_A.png']).toBe(PNG.toString('latin1'))
  expect(await findingsOf(project)).toMatchObject([{ code: 'icon-metadata', severity: 'info' }])
  await fix(project)
  expect(await findingsOf(project)).toEqual([])
  project.write('library/A/icon.png', PNG.subarray(0, 50))
  expect(await findingsOf(project)).toMatchObject([{ code: 'bad-icon', severity: 'error' }])
})

it.each([[[]], [['/token', '/seen']]])(
  'verify reports encoded identity without it, where %j is allowed',
  (allowEncoded) => {
    const game = gameWith({ strip: [RULE], save: { allowEncoded } })
    const save = (account: string, token: string, seen: object) => JSON.stringify({ account, token, seen })
    const played = save('', '', [])
    const changes = gatedRoundTrip(
      game,
      { played, captured: save(KIM, base64(KIM), [{ [base64(KIM)]: 1 }]) },
      [],
    )
    expect(changes).toHaveLength(2)
    expect(JSON.stringify(changes)).not.toContain(base64(KIM))
    const unchanged = { played: save('', base64(KIM), {}), captured: save(KIM, base64(KIM), {}) }
    expect(gatedRoundTrip(game, unchanged, [])).toEqual([])
  },
)

it("a game's error keeps its sense and loses its ids", () => {
  const message = `Bad slot 12 of ${KIM} (kim@example.com, a1b2c3d4-e5f6-0718-293a-4b5c6d7e8f90) in C:\\Users\\kim\\a.sav`
  expect(gameError({ code: -32004, message }).message).toContain(
    'Bad slot 12 of … (…, …) in C:\\Users\\…\\a.sav',
  )
})

it.each([
  ['Boss_Quiet_Otter.json', 'Boss'],
  [`${LEE}_Boss.sav`, 'Boss'],
  ['Boss kim@example.com.sav', 'Boss'],
  ['Boss_obLD1OX2BxgpOktcbX6PkA.json', 'Boss'],
  ['0f0e0d0c-1111-2222-3333-444455556666.json', 'Character'],
  ['Bug_40712_act2.json', 'Bug_40712_act2'],
])('importing %s makes the preset %s', async (fileName, name) => {
  const project = await minimalProject({ strip: [{ ...RULE, paths: ['/account', '/user'] }] }).open()
  const save = JSON.stringify({ account: 'A1B2C3D4E5F60718293A4B5C6D7E8F90', user: 'Quiet Otter' })
  const file = { path: fileName, isChosen: true, read: async () => Buffer.from(save) }
  expect(await importFiles(project, [file])).toMatchObject([{ name }])
})

it('an account or a character that is added to Life gets a stand-in of its own', async () => {
  const project = await sampleProject('life').open()
  let payload = new PresetFiles(project, 'Courier').payload()
  const added = ['00000000-0000-0000-0000-000000009001', '00000000-0000-0000-0000-000000009002']
  for (const list of [['accounts'], ['accounts'], ['accounts', added[0]!, 'characters']])
    payload = payload.edit(addElement(payload, list).patch).payload
  expect(payload.select('/accounts/*').map(({ step }) => step)).toEqual(expect.arrayContaining(added))
  const { problems } = new PayloadChecker(project.game).check(payload.text)
  expect(problems.filter(({ code }) => /identity|duplicate/.test(code))).toEqual([])
})
