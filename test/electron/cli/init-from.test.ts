import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { Pattern } from '#shared/json/pattern'
import { JsonNode } from '#shared/json/node'
import { toPointer, type Path } from '#shared/json/pointer'
import { filesIn, hasRealSaves, REAL_SAVES, sampleProject, TestProject } from '#test/support/project'

/** Sets a project up from one save, and takes the save through capture, check, cook and export. */
async function roundTrip(file: string, ...initFlags: string[]) {
  const [project, out] = [new TestProject(), new TestProject()]
  const proposal = (await project.run('init', '.', '--from', file, ...initFlags, '--json')).json
  const steps = [
    ['capture', 'Hero', '--from', file],
    ['check'],
    ['cook', '--out', out.path('cooked')],
    ['export', 'Hero', '--keep-stripped', '--out', out.path('save')],
  ]
  for (const step of steps) expect(await project.run(...step), step[0]).toMatchObject({ status: 0 })
  return { project, proposal, exported: readFileSync(out.path('save')) }
}

/** The places whose token differs between two texts of the same structure. */
function changedPlaces(before: JsonNode, after: JsonNode, path: Path = []): Path[] {
  if (!before.isContainer) return before.text === after.text ? [] : [path]
  expect(
    after.members.map(({ key }) => key),
    toPointer(path),
  ).toEqual(before.members.map(({ key }) => key))
  return before.members.flatMap(({ key, node }, at) =>
    changedPlaces(node, after.members[at]!.node, [...path, key ?? at]),
  )
}

describe('init --from', () => {
  it.each([
    ['a header line and bare keys', '# version 12\n{"skills":{7:2,3:1},"hp":1.0}\n'],
    ['one object per line', '{"kind":"hero","seed":9007199254740993}\r\n{"kind":"pet"}\r\n'],
    ['a trailing NUL', '{"hp":1,"state":"{\\"a\\":1}"}\0'],
    ['base64', Buffer.from('{"hp":1,"title":"Zoë"}').toString('base64')],
  ])('restores %s byte for byte', async (_form, content) => {
    const { exported } = await roundTrip(new TestProject().write('slot.dat', content))
    expect(exported.toString()).toBe(content)
  })

  it('strips inside a packed save, and keeps its identity out of the project', async () => {
    const file = new TestProject().write(
      'slot.sav',
      gzipSync('{"email":"ann@example.com","name":"Annika","hp":1}'),
    )
    const { project, exported } = await roundTrip(file, '--always', 'name')
    expect(gunzipSync(exported).toString()).toBe('{"email":"","name":"Player","hp":1}')
    expect(JSON.stringify(filesIn(project.root))).not.toMatch(/ann@example|Annika/)
  })

  it('writes nothing for a binary save or a dry run', async () => {
    const [project, saves] = [new TestProject(), new TestProject()]
    expect(await project.run('init', 'new', '--from', saves.write('a.sav', 'GVAS\x03\0\0\0'))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('GVAS'),
    })
    expect(
      (await project.run('init', 'new', '--from', saves.write('b.sav', { hp: 1 }), '--dry-run')).status,
    ).toBe(0)
    expect(project.exists('new')).toBe(false)
  })

  it('says so when a capture has other fields under the same version', async () => {
    const project = sampleProject()
    const save = project.write(
      'build.json',
      project.read('library/Ashen_Knight/payload.json').replaceAll('"stackCount"', '"quantity"'),
    )
    const { json } = await project.run('capture', 'New', '--from', save, '--dry-run', '--json')
    expect(json.notes).toEqual([
      expect.stringMatching(/save version 3.*quantity \(perhaps stackCount, renamed/),
    ])
  })

  it("says so when a capture's header is not the project's", async () => {
    const project = new TestProject()
    await project.run('init', '.', '--from', project.write('a.sav', '# version 12\n{"hp":1}'))
    const { stdout } = await project.run(
      'capture',
      'New',
      '--from',
      project.write('b.sav', '# version 13\n{"hp":1}'),
    )
    expect(stdout).toContain('another header line')
  })
})

const GAMES = [
  {
    files: ['slay-the-spire/autosave-a.json', 'slay-the-spire/autosave-b.json'],
    gone: ['/save_date'],
    offered: ['/name'],
  },
  {
    files: ['diablo2-d2s/complex.json', 'diablo2-d2s/simple.json'],
    gone: ['/header/last_played'],
    offered: ['/header/name'],
  },
  {
    files: ['spt-tarkov/profile.json'],
    gone: [
      '/info/id',
      '/info/aid',
      '/info/username',
      '/characters/*/_id',
      '/characters/*/aid',
      '/characters/*/sessionId',
      '/characters/*/savage',
      '/characters/*/Info/Nickname',
      '/characters/*/Info/LowerNickname',
      '/characters/*/Info/RegistrationDate',
    ],
    clocks: ['/**/UpdateTime', '/**/sptUpdateLastRunTimestamp', '/**/LastSessionDate'],
  },
  {
    files: ['icarus/prospect.json'],
    flags: ['--allow-encoded', '/ProspectBlob/BinaryBlob'],
    gone: ['/ProspectInfo/ClaimedAccountID', '/**/UserID', '/**/AccountName', '/**/CharacterName'],
  },
]

describe.skipIf(!hasRealSaves)('real saves of other games', () => {
  it.each(GAMES.flatMap((game) => game.files.map((file) => ({ ...game, file }))))(
    '$file loses its identity and no other token',
    async ({ file, files, flags = [], gone, clocks = [], offered = [] }) => {
      const path = join(REAL_SAVES, file)
      const { project, proposal, exported } = await roundTrip(path, ...flags)
      const changed = changedPlaces(JsonNode.of(readFileSync(path, 'utf8')), JsonNode.of(exported.toString()))
      const selects = (source: string, place: Path) => new Pattern(source, false).matches(place)
      expect(gone.filter((source) => !changed.some((place) => selects(source, place)))).toEqual([])
      expect(
        changed.filter((place) => ![...gone, ...clocks].some((source) => selects(source, place))),
      ).toEqual([])
      for (const source of offered)
        expect(proposal.strip).toContainEqual(expect.objectContaining({ paths: [source], optional: true }))

      for (const other of files.filter((each) => each !== file)) {
        expect((await project.run('capture', 'Later', '--from', join(REAL_SAVES, other))).status).toBe(0)
      }
    },
  )

  it('stops at the account id inside the Icarus blob', async () => {
    const [project, file] = [new TestProject(), join(REAL_SAVES, 'icarus/prospect.json')]
    expect((await project.run('init', '.', '--from', file, '--json')).json.encoded).toEqual([
      '/ProspectBlob/BinaryBlob',
    ])
    expect((await project.run('capture', 'Hero', '--from', file, '--json')).json.error.code).toBe(
      'encoded-identity',
    )
    expect(filesIn(project.path('library'))).toEqual({})
  })
})
