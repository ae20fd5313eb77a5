import { checkProject } from '#services/check/check'
import { readSettings, saveSettings } from '#services/setup/settings'
import { followContainerName, renameCollection } from '#shared/formats/project/names'
import { parseSettings } from '#shared/formats/project/parse-settings'
import { viewBindings } from '#shared/formats/project/view-bindings'
import { JsonDocument } from '#shared/json/document'
import { minimalProject, sampleProject } from '#test/support/project'
import { expect, test } from 'vitest'

const tab = (title) => ({ title, widgets: [] })
const rule = (id) => ({ id, paths: ['/who'], mode: 'remove' })

async function save(project, changes) {
  const opened = await project.open()
  const { text, hash } = readSettings(opened)
  return saveSettings(opened, { text: JSON.stringify({ ...JSON.parse(text), ...changes }), hash })
}

test('a repeated id or tab title is refused', async () => {
  const project = minimalProject()
  await expect(save(project, { strip: [rule('who'), rule('WHO')] })).rejects.toThrow(
    'Another strip rule already has the id "WHO".',
  )
  await expect(save(project, { views: { tabs: [tab('Bag'), tab('Bag')] } })).rejects.toThrow('Another tab')
})

test('cards follow the new id of a strip rule, in the same change', async () => {
  const project = sampleProject()
  const { strip } = project.json('preset-project.json')
  const optional = strip.find((each) => each.optional)
  project.edit('library/Ashen_Knight/preset.json', (card) => (card.strip = [optional.id.toUpperCase()]))
  optional.id = 'nickname'
  const { written } = await save(project, { strip })
  expect(written).toContain('library/Ashen_Knight/preset.json')
  expect(project.json('library/Ashen_Knight/preset.json').strip).toEqual(['nickname'])
})

test('a project that has a repeat opens and can be changed, but gets no further one', async () => {
  const project = minimalProject({ views: { tabs: [tab('Bag'), tab('Bag')] } })
  expect((await checkProject(await project.open())).findings).toMatchObject([
    { code: 'repeated-name', severity: 'info' },
  ])
  await save(project, { name: 'Renamed' })
  expect(project.json('preset-project.json').name).toBe('Renamed')
  await expect(save(project, { views: { tabs: ['Bag', 'Bag', 'Bag'].map(tab) } })).rejects.toThrow(
    'Another tab',
  )
})

test.each(['eternal', 'life'])('rules and views follow every renamed collection of %s', (template) => {
  let document = JsonDocument.parse(sampleProject(template).read('preset-project.json'))
  const before = parseSettings(document.text)
  for (const name of Object.keys(before.collections))
    document = document.edit(renameCollection(document.root.value, name, `${name}2`)).document
  const after = parseSettings(document.text)
  const named = (settings) => viewBindings(settings).map((binding) => binding.collection ?? binding.path)
  expect(named(after)).toEqual(named(before).map((name) => (name.startsWith('/') ? name : `${name}2`)))
  expect(after.rules.map((each) => each.collection)).toEqual(
    before.rules.map(({ collection }) => collection && `${collection}2`),
  )
})

test("widgets follow a container's new name", () => {
  const widgets = ['items', 'pets'].map((collection) => ({ collection, container: 'Bag' }))
  const file = { rules: [{ collection: 'items', name: 'Pack' }], views: { tabs: [{ widgets }] } }
  expect(followContainerName(file, ['rules', 0], 'Bag')).toEqual([
    { op: 'replace', path: ['views', 'tabs', 0, 'widgets', 0, 'container'], json: '"Pack"' },
  ])
})
