import { migratePresets } from '#services/setup/migrate'
import { updateProjectSchema } from '#services/setup/schema-update'
import { minimalProject, sampleProject, TestProject } from '#test/support/project'
import { describe, expect, test } from 'vitest'

async function update(project, save, options = {}) {
  const from = [new TestProject().write('save.json', save)]
  return updateProjectSchema(await project.open(), { from, renameInPresets: true, ...options })
}

/** A project whose schema names the fields of `fields`, with one preset. */
function projectOf(fields, preset = fields, settings = {}) {
  const all = { a: 0, b: 0, c: 0, ...fields }
  const properties = Object.fromEntries(
    Object.entries(all).map(([key, value]) => [key, { type: typeof value }]),
  )
  return minimalProject(settings, { type: 'object', properties }).addPreset('Hero', saveOf(preset))
}

const saveOf = (fields) => ({ a: 0, b: 0, c: 0, ...fields })
const renamesOf = ({ changes }) =>
  changes.filter(({ kind }) => kind === 'renamed').map(({ message }) => message)

describe('telling a rename', () => {
  test.each([
    ['the same value', { gold: 340 }, { xp: 12, coins: 340 }, '/gold is now called coins.'],
    ['another convention', { max_hp: 5 }, { MaxHP: 9, mana: 2 }, '/max_hp is now called MaxHP.'],
    ['a longer name', { gold: 5 }, { goldAmount: 9 }, '/gold is now called goldAmount.'],
  ])('is sure of %s', async (_, before, after, message) => {
    const result = await update(projectOf(before), saveOf(after))
    expect([renamesOf(result), result.questions]).toEqual([[message], []])
  })

  test.each([
    ['a flag that may mean the opposite', { bIsRead: true }, { bIsNew: true }, ['bIsNew']],
    ['a word that changes the meaning', { health: 5 }, { maxHealth: 9 }, ['maxHealth']],
    ['another number', { slot1: 5 }, { slot2: 9 }, ['slot2']],
    ['other words and other values', { gold: 340 }, { coins: 75, motto: 'Hi', xp: 3 }, ['coins', 'xp']],
    ['a value that many fields have', { stamina: 100 }, { morale: 100 }, ['morale']],
  ])('asks about %s, and leaves the presets alone', async (_, before, after, choices) => {
    const project = projectOf(before)
    const result = await update(project, saveOf(after), { prune: true })
    const [old] = Object.keys(before)
    expect(result.questions).toMatchObject([{ path: `/${old}`, choices }])
    expect(project.json('library/Hero/payload.json')).toEqual(saveOf(before))
    expect(project.json('save.schema.json').properties).toHaveProperty(old)
  })

  test('takes an absent optional field and an unrelated new one for two fields', async () => {
    const result = await update(projectOf({ petName: 'Rex' }, {}), saveOf({ motto: 'Onward' }))
    expect(result).toMatchObject({ changes: [{ kind: 'added' }], questions: [], absent: ['/petName'] })
  })

  test('writes nothing while a stripped field is in doubt', async () => {
    const project = projectOf({ handle: '' }, undefined, {
      strip: [{ id: 'who', paths: ['/handle'], mode: 'remove' }],
    })
    await expect(update(project, saveOf({ moniker: 'ann' }))).rejects.toThrow('answer first')
    await update(project, saveOf({ moniker: 'ann' }), { renamed: { handle: 'moniker' } })
    expect(project.json('preset-project.json').strip[0].paths).toEqual(['/handle', '/moniker'])
  })
})

describe('a declared rename', () => {
  test('can follow the update that asked, and then joins its migration', async () => {
    const project = projectOf({ v: 1, gold: 5 }, undefined, { save: { version: { path: '/v', current: 1 } } })
    const save = saveOf({ v: 2, coins: 7 })
    expect((await update(project, save)).questions).toHaveLength(1)
    await update(project, save, { renamed: { '/gold': 'coins' } })
    await migratePresets(await project.open(), { dryRun: false })
    expect(project.json('library/Hero/payload.json')).toEqual(saveOf({ v: 2, coins: 5 }))
    expect(project.json('save.schema.json').properties).not.toHaveProperty('gold')
  })

  test.each([{ glod: 'coins' }, { gold: 'cions' }, { a: 'coins' }])('is refused as %j', async (renamed) => {
    await expect(update(projectOf({ gold: 5 }), saveOf({ coins: 7 }), { renamed })).rejects.toThrow(
      'cannot be renamed',
    )
  })
})

describe('a rename in a structure that contains itself', () => {
  const nest = (depth) => ({
    index: 900 + depth,
    prefab: `Box${depth}`,
    quantity: 20 + depth,
    items: depth > 0 ? [nest(depth - 1)] : [],
  })
  const PRESET = 'library/Courier/payload.json'

  test.each([
    ['quantity', 'amount'],
    ['prefab', 'resource'],
    ['items', 'contents'],
  ])('reaches %s at every level, and the views', async (old, name) => {
    const project = sampleProject('life')
    project.edit(PRESET, (save) => save.carried[0].items.push(nest(5)))
    const rename = (value) => JSON.parse(JSON.stringify(value).replaceAll(`"${old}"`, `"${name}"`))
    const save = { ...project.json(PRESET), carried: rename(project.json(PRESET).carried) }
    const { views, collections } = project.json('preset-project.json')

    await update(project, save, { renamed: { [old]: name } })
    expect(project.json(PRESET)).toEqual(save)
    const after = project.json('preset-project.json')
    expect(after.views.tabs[1]).toEqual(rename(views.tabs[1]))
    expect(after.views.tabs[0]).toEqual(views.tabs[0])
    expect(JSON.stringify([after.collections.items, after.views.elements.items.quantity])).toContain(name)
    expect(after.collections.vehicles).toEqual(collections.vehicles)
  })

  test('leaves a field of the same name in another kind of object', async () => {
    const properties = {
      count: { type: 'number' },
      ammo: { type: 'object', properties: { count: { type: 'number' } } },
      held: { type: 'array', items: { $ref: '#' } },
      worn: { $ref: '#' },
    }
    const box = (key, depth) => ({
      [key]: 20 + depth,
      ammo: { count: 1 },
      ...(depth > 0 && { held: [box(key, depth - 1)], worn: box(key, depth - 1) }),
    })
    const project = minimalProject({}, { type: 'object', properties }).addPreset('Hero', box('count', 4))
    await update(project, box('size', 4))
    expect(project.json('library/Hero/payload.json')).toEqual(box('size', 4))
  })
})
