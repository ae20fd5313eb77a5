import { capturePreset } from '#services/capture/apply'
import { playPreset } from '#services/capture/play/play'
import { cook } from '#services/cook/cook'
import { exportPreset } from '#services/cook/export'
import { createFromSaves } from '#services/setup/from-saves'
import { JsonDocument } from '#shared/json/document'
import { parseJson } from '#shared/json/parse'
import { startFakeBridge } from '#test/support/fake-bridge'
import { TestProject } from '#test/support/project'
import { expect, test } from 'vitest'

const SAVE = '{"hp":1.5,"lap":Infinity,"speed":nan,"floor":[-inf,-nan(ind)],"word":"NaN"}'

async function captured() {
  const project = new TestProject()
  await createFromSaves({
    folder: project.root,
    name: 'Eternal',
    from: [new TestProject().write('a.json', SAVE)],
  })
  const opened = await project.open()
  const capture = (text: string) => capturePreset(opened, { name: 'Hero', save: { text, origin: 'a test' } })
  return { project, opened, capture, findings: (await capture(SAVE)).findings }
}

test('the words are numbers, and only where a number can stand', () => {
  expect(parseJson(SAVE)).toEqual({
    hp: 1.5,
    lap: Infinity,
    speed: NaN,
    floor: [-Infinity, NaN],
    word: 'NaN',
  })
  expect(JsonDocument.parse('[nan,null]').root.members.map(({ node }) => node.kind)).toEqual([
    'number',
    'null',
  ])
  for (const text of ['{NaN:1}', '[1NaN]', '[1.inf]', '[--inf]', '[NaN NaN]', '[infinite]'])
    expect(() => parseJson(text), text).toThrow(/line 1/)
})

test('each is one finding, and is played and exported as written', async () => {
  const { project, opened, findings } = await captured()
  expect(findings.map(({ code, path }) => `${code} ${path}`)).toEqual(
    ['/lap', '/speed', '/floor/0', '/floor/1'].map((path) => `non-finite-number ${path}`),
  )
  await exportPreset(opened, { name: 'Hero', out: project.path('out.json') })
  expect(project.read('out.json')).toBe(SAVE)

  const bridge = await startFakeBridge({ methods: { play: ({ reply }) => reply({}) } })
  await playPreset(opened, { name: 'Hero', choice: {} })
  expect(String(bridge.requests.at(-1)?.params.save).replace(/\s/g, '')).toBe(SAVE)
})

test('a recapture merges them like any number', async () => {
  const { project, capture } = await captured()
  const file = 'library/Hero/payload.json'
  expect((await capture(SAVE)).written).toEqual([])
  project.write(file, project.read(file).replace('Infinity', '61.5'))
  await capture(SAVE.replace('1.5', 'NaN').replace('-inf', 'inf'))
  expect(project.read(file).replace(/\s/g, '')).toBe(
    '{"hp":NaN,"lap":61.5,"speed":nan,"floor":[inf,-nan(ind)],"word":"NaN"}',
  )
  await expect(capture(SAVE.replace('Infinity', 'NaN'))).rejects.toMatchObject({ code: 'conflict' })
})

test('cook ships them only from a preset that expects them', async () => {
  const { project, opened } = await captured()
  const options = { out: project.path('out'), target: 'development' as const }
  await cook(opened, options)
  expect(project.exists('out/manifest.json')).toBe(false)

  project.edit('library/Hero/preset.json', (card) => {
    card.expectedProblems = [{ code: 'non-finite-number', count: 4 }]
  })
  await cook(opened, options)
  const [{ file, payloadOffset, payloadLength }] = project.json('out/manifest.json').presets
  expect(
    project
      .read(`out/${file}`)
      .slice(payloadOffset, payloadOffset + payloadLength)
      .replace(/\s/g, ''),
  ).toBe(SAVE)
})
