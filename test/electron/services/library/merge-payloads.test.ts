import { mergePayloads } from '#services/library/merge-payloads'
import { minimalProject } from '#test/support/project'
import { expect, test } from 'vitest'

test('a change on disk conflicts with edits that the schema forbids along with it', async () => {
  const schema = { properties: { party: { maxProperties: 1 } } }
  const { conflicts, preferring } = await mergePayloads(await minimalProject({}, schema).open(), {
    base: '{"party":{},"gold":1}',
    ours: '{"party":{"ann":1},"gold":1}',
    theirs: '{"party":{"bob":1},"gold":2}',
  })
  expect(conflicts).toMatchObject([{ reasons: [expect.stringContaining('at most 1 entry')] }])
  expect(JSON.parse(preferring.ours.text)).toEqual({ party: { ann: 1 }, gold: 2 })
  expect(JSON.parse(preferring.theirs.text)).toEqual({ party: { bob: 1 }, gold: 2 })
})

test('edits follow a migration on disk', async () => {
  const project = await minimalProject({
    save: { version: { path: '/version', current: 2 } },
    migrations: [{ from: 1, to: 2, steps: [{ op: 'rename', path: '/coins', to: 'gold' }] }],
  }).open()
  const { conflicts, preferring } = await mergePayloads(project, {
    base: '{"version":1,"coins":1}',
    ours: '{"version":1,"coins":5}',
    theirs: '{"version":2,"gold":1}',
  })
  expect([conflicts, preferring.ours.text]).toEqual([[], '{"version":2,"gold":5}'])
})
